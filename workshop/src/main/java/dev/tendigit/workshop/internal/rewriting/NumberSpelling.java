package dev.tendigit.workshop.internal.rewriting;

import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** Writes numbers as steps. Each spelling is checked by the model's own rules for typing. */
public final class NumberSpelling {
    private NumberSpelling() {}

    /** The fewest keys that type this packed number. */
    public static ProgramLine shortest(InstructionCatalog catalog, long value) {
        return spellings(value).stream()
                .sorted(Comparator.comparingInt(String::length))
                .flatMap(keys -> typed(catalog, keysOf(catalog, keys), value).stream())
                .findFirst()
                .orElseThrow();
    }

    /** The number as these keys type it, unless the model makes something else of them. */
    public static Optional<ProgramLine> typed(InstructionCatalog catalog, List<Operation> keys, long value) {
        NumberEntry entry = catalog.model().newEntry();
        List<Step> steps = new ArrayList<>();
        StringJoiner name = new StringJoiner(" ");
        for (Operation key : keys) {
            EntryKey kind = key.action() instanceof EntryKey typing ? typing : EntryKey.CHS;
            ProgramLine line = key(catalog, kind, key.operand());
            boolean another = entry.isOpen() && entry.startsAnother(kind);
            entry.type(kind, key.operand());
            name.add(line.toString());
            if (another || !entry.isOpen()) {
                return Optional.empty();
            }
            steps.addAll(line.steps());
        }
        Operation number = Operation.doing(Effect.NUMBER).number(value).named(name.toString());
        return entry.value() == value ? Optional.of(new ProgramLine(number, steps, true, 0)) : Optional.empty();
    }

    /** One character for each key, with the plainest spelling first. */
    private static List<String> spellings(long value) {
        if (value == Packed.ZERO) {
            return List.of("0");
        }
        long significant = Packed.mantissa(value);
        while (significant % 10 == 0) {
            significant /= 10;
        }
        String digits = Long.toString(significant);
        String sign = value < 0 ? "-" : "";
        int whole = Packed.exponent(value) + 1;
        List<String> spellings = new ArrayList<>();
        spellings.add(pointed(digits, whole) + sign);
        for (int before = digits.length(); before >= 0; before--) {
            int power = whole - before;
            String mantissa = pointed(digits, before) + sign;
            spellings.add((mantissa.equals("1") ? "" : mantissa) + "E" + (power < 0 ? "-" : "") + Math.abs(power));
        }
        return spellings;
    }

    private static String pointed(String digits, int before) {
        if (before >= digits.length()) {
            return digits + "0".repeat(before - digits.length());
        }
        return before < 0
                ? "." + "0".repeat(-before) + digits
                : digits.substring(0, before) + "." + digits.substring(before);
    }

    private static List<Operation> keysOf(InstructionCatalog catalog, String spelling) {
        return spelling.chars()
                .mapToObj(sign -> switch (sign) {
                    case 'E' -> key(catalog, EntryKey.EEX, 0);
                    case '-' -> key(catalog, EntryKey.CHS, 0);
                    case '.' -> key(catalog, EntryKey.POINT, 0);
                    default -> key(catalog, EntryKey.DIGIT, sign - '0');
                })
                .map(ProgramLine::operation)
                .toList();
    }

    static ProgramLine key(InstructionCatalog catalog, EntryKey kind, int digit) {
        return kind == EntryKey.DIGIT
                ? catalog.find(kind, key -> key.operand() == digit).orElseThrow()
                : catalog.doing(kind == EntryKey.CHS ? Effect.NEGATE : kind);
    }
}
