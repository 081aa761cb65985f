package dev.tendigit.core.spi.program;

import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The names that a source gave to labels and registers. They are looked up in any letter case.
 *
 * @param file the source whose lines the steps have, or the empty string if they were not read from one
 * @param labels for each name, the machine's own label
 * @param registers for each name, the register's number
 * @param lines for each name of a register, the line of the source that gives it
 */
public record Names(
        String file, Map<String, String> labels, Map<String, Integer> registers, Map<String, Integer> lines) {
    public static final Names NONE = new Names("", Map.of(), Map.of());

    /** What a name looks like, as a regular expression. */
    public static final String NAME = "[\\p{L}_][\\p{L}\\d_-]{0,39}";

    public Names {
        labels = Collections.unmodifiableMap(new LinkedHashMap<>(labels));
        registers = Collections.unmodifiableMap(new LinkedHashMap<>(registers));
    }

    public Names(String file, Map<String, String> labels, Map<String, Integer> registers) {
        this(file, labels, registers, Map.of());
    }

    public boolean isFromSource() {
        return !file.isEmpty();
    }

    /** Those that messages use. A numbered listing is spoken of by its numbers, though its names may be typed. */
    public Names spoken() {
        return isFromSource() ? this : NONE;
    }

    public boolean isEmpty() {
        return labels.isEmpty() && registers.isEmpty();
    }

    /** The name of one of the machine's own labels, or null. */
    public @Nullable String ofLabel(String label) {
        return nameOf(label, labels);
    }

    /** The name of a register, or null. */
    public @Nullable String ofRegister(int number) {
        return nameOf(number, registers);
    }

    /** The machine's own label that has this name, or null. */
    public @Nullable String label(String name) {
        return named(name, labels);
    }

    /** The register that has this name, or null. */
    public @Nullable Integer register(String name) {
        return named(name, registers);
    }

    /** A label as a message calls it. */
    public String spellLabel(String label) {
        return Objects.requireNonNullElse(spoken().ofLabel(label), label);
    }

    /** A register as a message calls it: {@code sum}, or else {@code R2}. */
    public String spellRegister(int number) {
        return Objects.requireNonNullElse(spoken().ofRegister(number), "R" + number);
    }

    /** The same names, with the steps' lines in another file. */
    public Names in(String other) {
        return new Names(other, labels, registers, lines);
    }

    /** An operation's name with these names in it: {@code GTO loop} for {@code GTO 1}, {@code GSB half} for {@code B}. */
    public String spell(Operation operation) {
        String label = ofLabel(operation.label());
        if (label != null) {
            return (operation.action() == Control.LABEL
                            ? "LBL "
                            : operation.action() == Control.GO_TO ? "GTO " : "GSB ")
                    + label;
        }
        String register = takesRegister(operation) ? ofRegister(operation.operand()) : null;
        String plain = operation.name();
        return register == null ? plain : plain.substring(0, plain.lastIndexOf(' ') + 1) + register;
    }

    /** Whether the operation's operand is a register, as in {@code STO 3}, for which a name may stand. */
    public static boolean takesRegister(Operation operation) {
        Action action = operation.action();
        return !operation.isIndirect()
                && (action == Effect.RECALL || action == Effect.STORE || action == Effect.STORE_RESULT);
    }

    private static <T> @Nullable String nameOf(T place, Map<String, T> names) {
        for (Map.Entry<String, T> entry : names.entrySet()) {
            if (entry.getValue().equals(place)) {
                return entry.getKey();
            }
        }
        return null;
    }

    private static <T> @Nullable T named(String name, Map<String, T> names) {
        for (Map.Entry<String, T> entry : names.entrySet()) {
            if (entry.getKey().equalsIgnoreCase(name)) {
                return entry.getValue();
            }
        }
        return null;
    }
}
