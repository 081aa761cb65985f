package dev.tendigit.core.spi.display;

import dev.tendigit.core.spi.number.Packed;

/** How a machine with FIX, SCI and ENG shows a number. FIX falls back to scientific form for a number that it cannot show. */
public abstract class NumberDisplay {
    /** The sign, the digits and the point. */
    private final int mantissaWidth;

    protected NumberDisplay(int digitsBesideExponent) {
        mantissaWidth = digitsBesideExponent + 2;
    }

    /** To how many digits a number is rounded when it is shown with an exponent. That must not make it overflow. */
    protected abstract int significantDigits(long x, DisplayFormat format);

    public final String number(long x, DisplayFormat format) {
        if (x == Packed.MINUS_ZERO) {
            return "-".concat(number(Packed.ZERO, format).substring(1));
        }
        if (hasRoomInFix(x, format)) {
            int decimals = decimals(x, format);
            long units = Digits.rounded(x, decimals);
            if (units != 0 || x == Packed.ZERO) {
                return Digits.sign(x < 0).concat(Digits.fixed(units, decimals));
            }
        }
        int count = significantDigits(x, format);
        long shown = Digits.significant(x, count);
        int e = Packed.exponent(shown);
        int shift = format.style() == DisplayFormat.Style.ENG ? Math.floorMod(e, 3) : 0;
        String digits = Digits.padded(Packed.mantissa(shown), 10).substring(0, Math.max(count, shift + 1));
        return beside(
                Digits.sign(x < 0) + Digits.pointed(digits, shift + 1),
                Digits.exponent(e - shift < 0, Math.abs(e - shift)));
    }

    /** The number as it is rounded for the display; zero if it is too small for FIX. */
    public final long rounded(long x, DisplayFormat format) {
        int decimals = decimals(x, format);
        return Packed.negatedIf(
                x < 0,
                hasRoomInFix(x, format)
                        ? Packed.round(Digits.rounded(x, decimals), -decimals)
                        : Digits.significant(x, significantDigits(x, format)));
    }

    /** A mantissa, filled or cut to its positions, and then the exponent. */
    public final String beside(String mantissa, String exponent) {
        return Digits.filled(mantissa, mantissaWidth).substring(0, mantissaWidth) + exponent;
    }

    private static boolean hasRoomInFix(long x, DisplayFormat format) {
        return format.style() == DisplayFormat.Style.FIX && Packed.exponent(x) < 10;
    }

    private static int decimals(long x, DisplayFormat format) {
        return Math.min(format.digits(), 9 - Math.max(Packed.exponent(x), 0));
    }
}
