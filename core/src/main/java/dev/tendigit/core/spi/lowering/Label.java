package dev.tendigit.core.spi.lowering;

import java.util.List;
import java.util.Locale;

/**
 * A label in a program.
 *
 * @param step its first step
 * @param address where a jump to it arrives
 */
public record Label(String name, int step, int address) {
    /** Those of this name. A small letter is its capital, unless one of the labels is that small letter. */
    public static List<Label> named(List<Label> labels, String name) {
        String own = labels.stream().anyMatch(label -> label.name.equals(name)) ? name : name.toUpperCase(Locale.ROOT);
        return labels.stream().filter(label -> label.name.equals(own)).toList();
    }
}
