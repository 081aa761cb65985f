package dev.tendigit.core.spi.math.wide;

import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;

/** Decimal hours to hours, minutes and seconds, and back. */
final class WideHours {
    private WideHours() {}

    static long toMinutesAndSeconds(long x) {
        int e = Packed.exponent(x);
        if (x == Packed.ZERO || e >= 9) {
            return x;
        }
        int width = Math.min(13, 10 - e);
        return Wide.round(x < 0, shrink(shrink(Wide.widened(x), width + 2), width), e);
    }

    static long toDecimal(long x) {
        int e = Packed.exponent(x);
        if (x == Packed.ZERO || e >= 9) {
            return x;
        }
        int width = Math.min(13, 10 - e);
        long digits = Wide.widened(x);
        long seconds = PowersOfTen.remainder(digits, width);
        long fraction = PowersOfTen.remainder(digits, width + 2);
        long stretched = stretch((fraction - seconds) / 10 + stretch(seconds / 10));
        return Wide.round(x < 0, digits - fraction + 10 * stretched, e);
    }

    /** Takes the lowest digits times 0.6, and rounds in place. */
    private static long shrink(long digits, int width) {
        return (digits - 4 * (PowersOfTen.remainder(digits, width) / 10) + 500) / 1000 * 1000;
    }

    /** About 5/3 of the value. */
    private static long stretch(long value) {
        long sum = value;
        for (long term = value - 4 * (value / 10); term > 0; term /= 10) {
            sum += term;
        }
        return sum;
    }
}
