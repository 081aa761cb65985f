package dev.tendigit.formats.internal.rows;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.file.ListingDialect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One table of the keycodes that listings print for a model's steps: its own, or a compatible model's. */
public final class Keycodes {
    private static final int LONGEST_STEP = 3;

    private final Map<String, List<Instruction>> meanings;
    private final Map<Instruction, List<String>> printed = new HashMap<>();

    private Keycodes(Map<String, List<Instruction>> meanings) {
        this.meanings = meanings;
        meanings.forEach((codes, steps) -> steps.forEach(
                step -> printed.computeIfAbsent(step, none -> new ArrayList<>()).add(codes)));
    }

    /** The model's own table, then those of the compatible models. */
    static List<Keycodes> of(MachineModel model) {
        Map<String, List<Instruction>> own = new HashMap<>();
        model.instructions().forEach(instruction -> own.put(instruction.keycodes(), List.of(instruction)));
        return Stream.concat(Stream.of(own), ListingDialect.of(model).otherKeycodes().stream())
                .map(Keycodes::new)
                .toList();
    }

    boolean isStep(String codes) {
        return meanings.containsKey(codes);
    }

    /** The ways in which these steps' keycodes are printed. */
    public List<String> printed(List<Instruction> steps) {
        if (steps.size() == 1) {
            return printed.getOrDefault(steps.get(0), List.of());
        }
        return List.of(steps.stream()
                .map(step -> printed.getOrDefault(step, List.of("")).get(0))
                .collect(Collectors.joining(" ")));
    }

    /** The steps, if the keycodes mean just one thing; or else null. The longest match is taken first. */
    public @Nullable List<Instruction> steps(String keycodes) {
        List<String> codes = List.of(keycodes.split(" ", -1));
        List<Instruction> steps = new ArrayList<>();
        for (int from = 0, end; from < codes.size(); from = end) {
            List<Instruction> meant = null;
            for (end = Math.min(from + LONGEST_STEP, codes.size()); end > from; end--) {
                meant = meanings.get(String.join(" ", codes.subList(from, end)));
                if (meant != null) {
                    break;
                }
            }
            if (meant == null || meant.size() > 1) {
                return null;
            }
            steps.add(meant.get(0));
        }
        return steps;
    }
}
