package dev.tendigit.hp29c.internal;

import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.display.NumberDisplay;
import dev.tendigit.core.spi.number.Packed;

/** The twelve positions of the display. A point shares the position of the character before it. */
final class Hp29cDisplay extends NumberDisplay {
    static final int DIGITS_BESIDE_EXPONENT = 8;

    Hp29cDisplay() {
        super(DIGITS_BESIDE_EXPONENT);
    }

    String step(int number, String keycodes) {
        return Digits.padded(number, 2) + " ".repeat(10 - keycodes.length()) + keycodes.replace(".", " .");
    }

    /** A number that rounding would take out of range is not rounded at all. */
    @Override
    protected int significantDigits(long x, DisplayFormat format) {
        int count = format.digits() + 1;
        return Packed.overflows(Digits.significant(x, count)) ? 10 : count;
    }
}
