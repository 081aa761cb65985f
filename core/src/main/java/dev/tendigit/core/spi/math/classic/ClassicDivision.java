package dev.tendigit.core.spi.math.classic;

import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;

/** Division, whose quotient is always the exact one, rounded. */
public final class ClassicDivision {
    private ClassicDivision() {}

    /** The quotient of a and b, or {@link Packed#ERROR} if b is zero. */
    public static long quo(long a, long b) {
        long clear = Arithmetic.clearQuotient(a, b);
        if (clear != Arithmetic.UNCLEAR) {
            return clear;
        }
        if (a == Packed.ZERO || b == Packed.ZERO) {
            return b == Packed.ZERO ? Packed.ERROR : Packed.ZERO;
        }
        long p = Packed.mantissa(a) * 100_000_000;
        long q = Packed.mantissa(b);
        long high = p / q;
        long digits = high * 1000 + (p - high * q) * 1000 / q;
        return Packed.negatedIf((a ^ b) < 0, Packed.round(digits, Packed.exponent(a) - Packed.exponent(b) - 11));
    }
}
