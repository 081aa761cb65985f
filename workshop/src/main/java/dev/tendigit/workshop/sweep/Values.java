package dev.tendigit.workshop.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** What one name of a sweep stands for in turn. Each value is one word of the keystroke notation, mostly a number. */
public interface Values extends Iterable<String> {
    /**
     * Reads a list such as {@code 6,10,15}, a range such as {@code 1..100}, a range with a step such as {@code
     * 0..1:0.05}, or a list of these. A range is exact in decimal.
     *
     * @throws dev.tendigit.core.InputException if a range is empty, endless, or finer than ten digits
     */
    static Values parse(String text) {
        List<Values> parts = new ArrayList<>();
        for (String part : text.split(",", -1)) {
            parts.add(part.contains("..") ? Range.parse(part.strip()) : of(List.of(part.strip())));
        }
        return parts.size() == 1 ? parts.get(0) : new JoinedValues(parts);
    }

    /** Just these values. */
    static Values of(List<String> values) {
        return new ListedValues(List.copyOf(values));
    }

    /** How many there are, if that is known beforehand. */
    default OptionalLong count() {
        return OptionalLong.empty();
    }

    /** Values to try the keys with before any case runs: every kind that there is, or none if they are not known yet. */
    default List<String> samples() {
        return List.of();
    }

    /** Whether asking for the next value may have to wait for it. The cases so far are then worked out first. */
    default boolean mayWait() {
        return false;
    }
}
