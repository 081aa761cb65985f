package dev.tendigit.core.spi.math.wide;

import static dev.tendigit.core.spi.math.wide.Wide.U;

import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Divisors;
import dev.tendigit.core.spi.number.ExponentialFactors;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;

/** Logarithms, exponentials and powers, by pseudo-division into factors 1 + 10^−j. */
final class WideLogarithms {
    private static final long LN10 = 2_302_585_092_994L;

    /** ln(1 + 10^−j)·10^(12+j). */
    private static final Divisors L = new Divisors(
            693_147_180_560L,
            953_101_798_043L,
            995_033_085_317L,
            999_500_333_084L,
            999_950_003_333L,
            999_995_000_033L,
            U - 500_000,
            U - 50_000,
            U - 5_000,
            U - 500,
            U - 50,
            U - 5);

    private WideLogarithms() {}

    static long ln(long x) {
        return x <= Packed.ZERO ? Packed.ERROR : Wide.round(x < Packed.ONE, lnw(x));
    }

    static long log(long x) {
        if (x <= Packed.ZERO) {
            return Packed.ERROR;
        }
        long ln = lnw(x);
        return Wide.round(x < Packed.ONE, Wide.over(Wide.digits(ln), LN10, Wide.exponent(ln)));
    }

    static long exp(long x) {
        return expw(x < 0, Wide.widened(x), Packed.exponent(x));
    }

    static long exp10(long x) {
        return expw(x < 0, Wide.prod(LN10, Wide.widened(x)), Packed.exponent(x));
    }

    static long power(long y, long x) {
        if (y == Packed.ZERO) {
            return x <= Packed.ZERO ? Packed.ERROR : Packed.ZERO;
        }
        if (y < 0 && !Arithmetic.isInteger(x)) {
            return Packed.ERROR;
        }
        boolean minus = y < 0 && Packed.exponent(x) < 10 && Packed.fixed(x, 0) % 2 == 1;
        long ln = lnw(y);
        boolean negative = Math.abs(y) < Packed.ONE ^ x < 0;
        return Packed.negatedIf(
                minus,
                expw(negative, Wide.prod(Wide.digits(ln), Wide.widened(x)), Wide.exponent(ln) + Packed.exponent(x)));
    }

    /** The size of ln|x|. It writes the argument as 1 − u, and counts the factors that bring that up to 1. */
    private static long lnw(long x) {
        long m = Wide.widened(x);
        int e = Packed.exponent(x);
        if (e == 0) {
            if (m == U) {
                return Wide.of(0, 0);
            }
            long excess = Wide.norm(m - U, 0);
            int f = Wide.exponent(excess);
            long u = Wide.norm(Wide.quot(Wide.digits(excess), m, -f), f);
            int k = -Wide.exponent(u) - 1;
            return Wide.norm(sumOfFactors(Wide.digits(u) / 10, k), -k);
        }
        if (e == -1) {
            long u = Wide.norm(10 * U - m, 0);
            int k = -Wide.exponent(u);
            return Wide.norm(sumOfFactors(Wide.digits(u) / 10, k), -k);
        }
        long sum = sumOfFactors((10 * U - m) / 10, 0);
        return Wide.norm(e > 0 ? (e + 1) * LN10 - sum : (-e - 1) * LN10 + sum, 0);
    }

    /** The machine adds from the last stage back, cutting a digit each time. Cutting them all at the end is the same. */
    private static long sumOfFactors(long u, int first) {
        int last = Math.min(first + 6, 11);
        long gap = u;
        long sum = 0;
        for (int j = first; j <= last; j++) {
            gap = j > first ? gap * 10 : gap;
            sum *= 10;
            // This many factors are certain. Taking them first leaves the processor less to guess in the second loop.
            long certain = gap / U;
            sum += certain * L.get(j);
            for (; certain > 0; certain--) {
                gap = gap - U + PowersOfTen.divideShort(gap, j);
            }
            for (long next; (next = gap + PowersOfTen.divideShort(gap, j) - U) >= 0; gap = next) {
                sum += L.get(j);
            }
        }
        return PowersOfTen.divide(sum + gap, last - first);
    }

    /** e to the power ±(digits, exponent), which need not be normal. */
    private static long expw(boolean negative, long digits, int exponent) {
        long v = digits == 0 ? 0 : exponent > 3 ? 100 * LN10 : PowersOfTen.shift(digits, exponent);
        int n = (int) (v / LN10);
        if (n >= 100) {
            return negative ? Packed.ZERO : Packed.OVERFLOW;
        }
        long r = v - n * LN10;
        if (negative) {
            n = -n - 1;
            r = LN10 - r;
        }
        long factors = ExponentialFactors.NONE;
        for (int j = 0; j <= 6; j++) {
            r = j > 0 ? r * 10 : r;
            long count = L.divide(r, j);
            r -= count * L.get(j);
            factors = ExponentialFactors.andStage(factors, count);
        }
        return Wide.round(false, ExponentialFactors.product(factors, 6, r), n);
    }
}
