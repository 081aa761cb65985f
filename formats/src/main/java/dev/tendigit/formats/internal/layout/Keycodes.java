package dev.tendigit.formats.internal.layout;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.file.Dialect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One table of the keycodes that listings print for a model's steps. */
final class Keycodes {
    private static final int LONGEST_STEP = 3;

    private final Map<String, List<Instruction>> table;

    private Keycodes(Map<String, List<Instruction>> table) {
        this.table = table;
    }

    static Keycodes own(MachineModel model) {
        Map<String, List<Instruction>> table = new HashMap<>();
        model.instructions().forEach(instruction -> table.put(instruction.keycodes(), List.of(instruction)));
        return new Keycodes(table);
    }

    /** The model's own, then those of its twins. */
    static List<Keycodes> all(MachineModel model) {
        return Stream.concat(
                        Stream.of(own(model)),
                        Dialect.of(model).twinKeycodes().stream().map(Keycodes::new))
                .toList();
    }

    /** How many tokens from this one on look like keycodes. */
    static int run(List<Line.Token> tokens, int from, int most) {
        int count = 0;
        while (count < most
                && from + count < tokens.size()
                && isCode(tokens.get(from + count).text(), count > 0)) {
            count++;
        }
        return count;
    }

    private static boolean isCode(String text, boolean mayBeOperand) {
        return text.length() == 2
                && isDigit(text.charAt(1))
                && (isDigit(text.charAt(0)) || (mayBeOperand && text.charAt(0) == '.'));
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** What the codes may mean, step by step; nothing if they are not all steps. The longest match is taken first. */
    List<List<Instruction>> meanings(List<Line.Token> codes) {
        List<List<Instruction>> steps = new ArrayList<>();
        for (int from = 0; from < codes.size(); ) {
            int length = Math.min(LONGEST_STEP, codes.size() - from);
            while (length > 0 && !table.containsKey(Line.join(codes.subList(from, from + length)))) {
                length--;
            }
            if (length == 0) {
                return List.of();
            }
            steps.add(requireNonNull(table.get(Line.join(codes.subList(from, from + length)))));
            from += length;
        }
        return steps;
    }

    /** The steps, if the codes mean just one thing; or else null. */
    @Nullable
    List<Instruction> steps(List<Line.Token> codes) {
        List<List<Instruction>> meanings = meanings(codes);
        boolean sure = !meanings.isEmpty() && meanings.stream().allMatch(step -> step.size() == 1);
        return sure ? meanings.stream().map(step -> step.get(0)).toList() : null;
    }

    boolean agree(List<Line.Token> codes, List<Instruction> steps) {
        List<List<Instruction>> meanings = meanings(codes);
        return meanings.size() == steps.size()
                && IntStream.range(0, steps.size())
                        .allMatch(i -> meanings.get(i).stream()
                                .anyMatch(step -> step.code() == steps.get(i).code()));
    }
}
