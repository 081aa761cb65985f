package dev.tendigit.formats.internal.source;

import java.util.Locale;

/**
 * A name in a {@code registers:} or {@code labels:} line.
 *
 * @param place the register or label that it is given, or the empty string
 */
record Declared(int line, String name, String place) {
    /** A name as it is looked up, in any letter case. */
    static String key(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
