package dev.tendigit.hp67.internal;

import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.display.NumberDisplay;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.number.Packed;

/** The fifteen positions of the display. The point takes one of its own. */
final class Hp67Display extends NumberDisplay {
    static final Hp67Display INSTANCE = new Hp67Display();

    private Hp67Display() {
        super(NumberEntry.CELLS);
    }

    String step(int number, String keycodes) {
        return " " + Digits.padded(number, 3) + " ".repeat(11 - keycodes.length()) + keycodes;
    }

    /** FIX falls back to all ten digits. Where rounding would leave the range, more digits are shown until it does not. */
    @Override
    protected int significantDigits(long x, DisplayFormat format) {
        int count = format.style() == DisplayFormat.Style.FIX ? NumberEntry.CELLS : format.digits() + 1;
        while (Packed.overflows(Digits.significant(x, count))) {
            count++;
        }
        return count;
    }
}
