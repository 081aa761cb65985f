package dev.tendigit.hp65.internal;

import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.Keyboard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The keyboard, and the six-bit codes in which a program records its keys. */
final class StepCodes {
    static final Keyboard KEYBOARD = new Keyboard(
            true,
            Map.of("f", "", "f-1", "f", "g", ""),
            "A B C D E",
            "DSP GTO LBL RTN SST",
            "f f-1 STO RCL g",
            "ENTER CHS EEX CLX",
            "- 7 8 9",
            "+ 4 5 6",
            "* 1 2 3",
            "/ 0 . R/S");

    static final int STEPS = 100;

    /** The keys of each code, one row for each high octal digit. Two keys make a merged step; five codes are no step. */
    private static final String[][] CHART = {
        {"g 1", "STO 4", "3", "2", "1", "STO 6", "*", "g DSP"},
        {"g", "g 9", "RCL", "STO", "f-1", "g 8", "f", "RCL 8"},
        {"RCL 7", "g 7", "6", "5", "4", "RCL 6", "+", "RCL 4"},
        {"E", "g LBL", "D", "C", "B", "RCL 5", "A", "RCL 3"},
        {"RCL 2", "RCL 1", "R/S", ".", "0", "STO 7", "/", ""},
        {"", "g RTN", "RTN", "LBL", "GTO", "STO 5", "DSP", "STO 3"},
        {"STO 2", "STO 1", "9", "8", "7", "STO 8", "-", "g GTO"},
        {"CLX", "", "EEX", "CHS", "g 0", "", "ENTER", ""}
    };

    static final int COUNT = 64;
    static final int NONE = -1;

    private static final Map<String, Integer> BY_KEYS = new HashMap<>();
    private static final List<List<Key>> KEYS = new ArrayList<>();

    static {
        for (int code = 0; code < COUNT; code++) {
            String keys = CHART[code / 8][code % 8];
            BY_KEYS.put(keys, code);
            KEYS.add(keys.isEmpty() ? List.of() : KEYBOARD.keys(keys));
        }
    }

    private StepCodes() {}

    /** The code of the one step that records these keys, or {@link #NONE}. */
    static int of(String keys) {
        return BY_KEYS.getOrDefault(keys, NONE);
    }

    /** The keys of a code: one, two if they are merged, or none if it is no step. */
    static List<Key> keys(int code) {
        return KEYS.get(code);
    }
}
