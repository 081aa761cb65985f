package dev.tendigit.core.spi.keyboard;

import java.util.List;
import java.util.StringJoiner;

/**
 * One key.
 *
 * @param index its place among the keys of its keyboard
 * @param isShift whether it selects another legend of the next key
 * @param inverts the shift key whose legends it turns into their opposites, or the empty string
 */
public record Key(int index, String name, int keycode, boolean isShift, String inverts) {
    /** Whether this shift key selects the opposite of the legend that another selects. */
    public boolean isInverseShift() {
        return !inverts.isEmpty();
    }

    public boolean isDigit() {
        return isDigit(name);
    }

    static boolean isDigit(String name) {
        return name.length() == 1 && Character.isDigit(name.charAt(0));
    }

    /** Whether this is the key of that name. */
    public boolean is(String keyName) {
        return name.equals(keyName);
    }

    public static String names(List<Key> keys) {
        StringJoiner names = new StringJoiner(" ");
        for (Key key : keys) {
            names.add(key.name);
        }
        return names.toString();
    }
}
