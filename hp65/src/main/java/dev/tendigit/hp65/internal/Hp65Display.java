package dev.tendigit.hp65.internal;

import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.number.Packed;

/** The fifteen positions of the display. The point takes one of its own. */
final class Hp65Display {
    /** The sign, ten digits and the point. */
    private static final int MANTISSA_WIDTH = 12;

    private Hp65Display() {}

    /** A step in W/PRGM mode. One dash says that memory is full, and two that this is its last step. */
    static String step(String keycodes, boolean full, boolean last) {
        return (last ? "-" : " ") + " ".repeat(10 - keycodes.length()) + keycodes + (full || last ? "-" : "");
    }

    static String typing(NumberEntry entry) {
        return entry.isExponentOpen()
                ? Digits.filled(entry.mantissaText(), MANTISSA_WIDTH) + entry.exponentText()
                : entry.mantissaText();
    }

    static String number(long x, DisplayFormat format) {
        if (format.style() == DisplayFormat.Style.SCI) {
            return scientific(x, format.digits() + 1);
        }
        if (Packed.exponent(x) + format.digits() > 9) {
            return scientific(x, 10);
        }
        return Digits.sign(x < 0) + Digits.fixed(Digits.rounded(x, format.digits()), format.digits());
    }

    private static String scientific(long x, int count) {
        long rounded = Digits.significant(x, count);
        if (Packed.overflows(rounded)) {
            return scientific(x, 10);
        }
        String mantissa =
                Digits.pointed(Digits.padded(Packed.mantissa(rounded), 10).substring(0, count), 1);
        int e = Packed.exponent(rounded);
        return Digits.filled(Digits.sign(x < 0) + mantissa, MANTISSA_WIDTH) + Digits.exponent(e < 0, Math.abs(e));
    }
}
