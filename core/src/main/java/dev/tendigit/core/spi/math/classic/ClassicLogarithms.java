package dev.tendigit.core.spi.math.classic;

import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Divisors;
import dev.tendigit.core.spi.number.ExponentialFactors;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;

/** Logarithms, exponentials and powers, by pseudo-division into factors 1 + 10^−j. */
final class ClassicLogarithms {
    private static final long LN10 = Packed.of(2_302_585_093L, 0);
    private static final long WIDE_LN10 = 2_302_585_093_000L;
    private static final long WIDE_ONE = 1_000_000_000_000L;

    /** Nearly ln(1 + 10^−j)·10^17. */
    private static final Divisors L = new Divisors(
            69_314_718_055_300_000L,
            9_531_017_980_550_000L,
            995_033_085_093_000L,
            99_950_033_085_000L,
            9_999_500_000_000L,
            999_995_000_000L);

    private ClassicLogarithms() {}

    static long ln(long x) {
        if (x <= Packed.ZERO) {
            return Packed.ERROR;
        }
        long gap = WIDE_ONE - Packed.mantissa(x) * 100;
        long total = 0;
        for (int j = 0; j <= 5; j++) {
            gap = j > 0 ? gap * 10 : gap;
            for (long next; (next = gap + PowersOfTen.divideShort(gap, j) - WIDE_ONE) >= 0; gap = next) {
                total += L.get(j);
            }
        }
        return Packed.round(((Packed.exponent(x) + 1) * WIDE_LN10 - (total + gap) / 100_000) / 100, -10);
    }

    static long log(long x) {
        return x <= Packed.ZERO ? Packed.ERROR : ClassicDivision.quo(ln(x), LN10);
    }

    static long exp(long x) {
        if (Packed.exponent(x) > 2) {
            return x > 0 ? Packed.OVERFLOW : Packed.UNDERFLOW;
        }
        long f = Packed.fixed(x, 12);
        int k = (int) (f / WIDE_LN10);
        long r = f - k * WIDE_LN10;
        if (x < 0) {
            k = -k - 1;
            r = WIDE_LN10 - r;
        }
        r = r / 10 * 1_000_000;
        long factors = ExponentialFactors.NONE;
        for (int j = 0; j <= 5; j++) {
            long count = L.divide(r, j);
            r -= count * L.get(j);
            factors = ExponentialFactors.andStage(factors, count);
        }
        return Packed.round(ExponentialFactors.product(factors, 5, r - r % 10_000_000), k - 12);
    }

    static long exp10(long x) {
        return exp(Arithmetic.multiply(x, LN10));
    }

    static long power(long y, long x) {
        return y <= Packed.ZERO ? Packed.ERROR : exp(Arithmetic.multiply(ln(y), x));
    }
}
