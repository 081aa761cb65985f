package dev.tendigit.hp25.internal;

import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.display.NumberDisplay;
import dev.tendigit.core.spi.number.Packed;

/** The twelve positions of the display. A point shares the position of the character before it. */
final class Hp25Display extends NumberDisplay {
    static final int DIGITS_BESIDE_EXPONENT = 8;

    Hp25Display() {
        super(DIGITS_BESIDE_EXPONENT);
    }

    /** A step's number, if there is one, and keycodes pushed to the right. */
    String keycodes(String number, String keycodes) {
        return Digits.filled(number, 12 - keycodes.length()) + keycodes;
    }

    /** A number that rounding would take out of range is not rounded at all. */
    @Override
    protected int significantDigits(long x, DisplayFormat format) {
        int count = switch (format.style()) {
            case FIX -> DIGITS_BESIDE_EXPONENT;
            case SCI -> format.digits() + 1;
            case ENG -> Math.min(format.digits() + 3, 10);
        };
        return Packed.overflows(Digits.significant(x, count)) ? 10 : count;
    }
}
