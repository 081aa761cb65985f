package dev.tendigit.formats.spi.file;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the steps that a word stands for, in each way that it can be read: as keycodes, a name or an internal code. */
public final class CodeLookup {
    private static final int SIX_BITS = 64;

    /** One way of reading the word, such as {@code keycode} or {@code octal}, and the steps that it gives. */
    public record Reading(String readAs, List<Instruction> steps) {}

    private final MachineModel model;
    private final List<Reading> readings = new ArrayList<>();

    private CodeLookup(MachineModel model) {
        this.model = model;
    }

    /** Every reading that gives steps. */
    public static List<Reading> of(String word, MachineModel model) {
        CodeLookup lookup = new CodeLookup(model);
        lookup.add("keycode", lookup.byKeycodes(word));
        StepNames.Named named = new StepNames(model).read(word, null);
        if (named != null && (!named.number() || named.steps().size() == 1)) {
            lookup.add("name", named.steps());
        }
        if (hasSixBitCodes(model)) {
            lookup.addCode("octal", word, "[0-7]{1,3}", 8);
            lookup.addCode("bits", word, "[01]{6}", 2);
        } else {
            lookup.addCode("byte", word.replaceFirst("^0[xX]", ""), "\\p{XDigit}{1,2}", 16);
        }
        lookup.addCode("decimal", word, "\\d{1,3}", 10);
        return lookup.readings;
    }

    /** What to say of a word that has no reading. */
    public static String whyUnknown(String word, MachineModel model) {
        return word.matches("[\\d .]+")
                ? "no step of the " + model.name() + " has the keycodes or the code " + InputException.quote(word)
                : new StepNames(model).whyUnknown(word);
    }

    /** Such codes are written in octal, and others in hexadecimal. */
    public static boolean hasSixBitCodes(MachineModel model) {
        return model.instructions().stream().allMatch(instruction -> instruction.code() < SIX_BITS);
    }

    /** One step, or one for each keycode where prefixes are steps. */
    private List<Instruction> byKeycodes(String word) {
        Map<String, Instruction> all = new HashMap<>();
        model.instructions().forEach(step -> all.put(step.keycodes().replace(" ", ""), step));
        List<String> keycodes = Arrays.stream(word.split("\\s+", -1))
                .map(keycode -> keycode.length() == 1 ? "0" + keycode : keycode)
                .toList();
        Instruction whole = all.get(String.join("", keycodes));
        if (whole != null) {
            return List.of(whole);
        }
        return all.keySet().containsAll(keycodes)
                ? keycodes.stream().map(all::get).toList()
                : List.of();
    }

    private void addCode(String readAs, String word, String digits, int radix) {
        Instruction step = word.matches(digits) ? model.instruction(Integer.parseInt(word, radix)) : null;
        add(readAs, step == null ? List.of() : List.of(step));
    }

    private void add(String readAs, List<Instruction> steps) {
        if (!steps.isEmpty()) {
            readings.add(new Reading(readAs, steps));
        }
    }
}
