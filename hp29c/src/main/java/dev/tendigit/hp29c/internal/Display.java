package dev.tendigit.hp29c.internal;

import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.number.Packed;

/** The twelve positions of the display. A point shares the position of the character before it. */
final class Display {
    static final String ERROR = "Error";
    static final int DIGITS_BESIDE_EXPONENT = 8;

    /** The sign, eight digits and the point. */
    private static final int MANTISSA_WIDTH = DIGITS_BESIDE_EXPONENT + 2;

    private Display() {}

    static String step(int number, String keycodes) {
        String codes = keycodes.replace(".", " .");
        return Digits.padded(number, 2) + " ".repeat(10 - keycodes.length()) + codes;
    }

    static String typing(NumberEntry entry) {
        return entry.isExponentOpen() ? beside(entry.mantissaText(), entry.exponentText()) : entry.mantissaText();
    }

    static String number(long x, DisplayFormat format) {
        int e = Packed.exponent(x);
        if (format.style() == DisplayFormat.Style.FIX && e < 10) {
            int decimals = Math.min(format.digits(), 9 - Math.max(e, 0));
            long units = Digits.rounded(x, decimals);
            if (units != 0 || x == Packed.ZERO) {
                return Digits.sign(x < 0).concat(Digits.fixed(units, decimals));
            }
        }
        return scientific(x, format.digits() + 1, format.style() == DisplayFormat.Style.ENG);
    }

    private static String scientific(long x, int count, boolean engineering) {
        long rounded = Digits.significant(x, count);
        boolean tooLarge = Packed.overflows(rounded);
        long shown = tooLarge ? x : rounded;
        int e = Packed.exponent(shown);
        int shift = engineering ? Math.floorMod(e, 3) : 0;
        String digits =
                Digits.padded(Packed.mantissa(shown), 10).substring(0, tooLarge ? 10 : Math.max(count, shift + 1));
        return beside(
                Digits.sign(x < 0) + Digits.pointed(digits, shift + 1),
                Digits.exponent(e - shift < 0, Math.abs(e - shift)));
    }

    private static String beside(String mantissa, String exponent) {
        return Digits.filled(mantissa, MANTISSA_WIDTH).substring(0, MANTISSA_WIDTH) + exponent;
    }
}
