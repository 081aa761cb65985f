package dev.tendigit.core.spi.keyboard;

import java.util.List;
import java.util.StringJoiner;

/**
 * One key.
 *
 * @param index its place among the keys of its keyboard
 */
public record Key(int index, String name, int keycode) {
    /** Whether this is a shift key, which selects another legend of the next key. */
    public boolean isShift() {
        return name.equals("f") || name.equals("g") || isInverseShift();
    }

    /** Whether this shift key selects the opposite of the legend that {@code f} selects. */
    public boolean isInverseShift() {
        return name.equals("f-1");
    }

    public boolean isDigit() {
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
