package dev.tendigit.core.spi.math.wide;

import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;

/**
 * The machine's working values: thirteen digits A and an exponent e, worth A·10^(e−12), with no sign. Both parts travel
 * in one {@code long}, so that no function allocates.
 */
public final class Wide {
    /** The digits of 1. */
    static final long U = 1_000_000_000_000L;

    /** π/4·10^13. */
    public static final long QUARTER_PI = 7_853_981_633_975L;

    /** The digits of 45. */
    public static final long FORTY_FIVE = 4_500_000_000_000L;

    private static final int EXPONENT_BITS = 12;
    private static final int BIAS = 1 << (EXPONENT_BITS - 1);

    private Wide() {}

    static long of(long digits, int exponent) {
        return digits << EXPONENT_BITS | (exponent + BIAS);
    }

    public static long digits(long wide) {
        return wide >>> EXPONENT_BITS;
    }

    public static int exponent(long wide) {
        return (int) (wide & (2 * BIAS - 1)) - BIAS;
    }

    /** A number's mantissa, widened to thirteen digits. */
    public static long widened(long number) {
        return 1000 * Packed.mantissa(number);
    }

    /** Nearly every value is normal already, or one digit off. A branch that is foreseen costs less than counting digits. */
    static long norm(long digits, int exponent) {
        if (digits >= U / 10 && digits < 10 * U) {
            return digits >= U ? of(digits, exponent) : of(digits * 10, exponent - 1);
        }
        if (digits == 0) {
            return of(0, 0);
        }
        int surplus = PowersOfTen.digitCount(digits) - 13;
        return of(PowersOfTen.shift(digits, -surplus), exponent + surplus);
    }

    public static long round(boolean negative, long digits, int exponent) {
        boolean normal = digits >= U && digits < 10 * U - 500;
        return Packed.negatedIf(
                negative, normal ? Packed.of((digits + 500) / 1000, exponent) : Packed.round(digits, exponent - 12));
    }

    public static long round(boolean negative, long wide) {
        return round(negative, digits(wide), exponent(wide));
    }

    /** floor(a·b / 10^12), exactly. */
    public static long prod(long a, long b) {
        long a1 = a / 1_000_000;
        long a0 = a - a1 * 1_000_000;
        long b1 = b / 1_000_000;
        long b0 = b - b1 * 1_000_000;
        return a1 * b1 + (a1 * b0 + a0 * b1 + a0 * b0 / 1_000_000) / 1_000_000;
    }

    /** About a·10^12 / b. Only ten digits are true: the last three come from a divisor whose own last three are {@code t}. */
    static long quot(long a, long b, int t) {
        long first = a * 10_000 / b;
        long rest = a * 10_000 % b;
        long second = rest * 100_000 / b;
        rest = rest * 100_000 % b + 1000;
        long divisor = b - b % 1000 + Math.floorMod(t, 1000);
        while (rest >= divisor) {
            rest -= 1000;
        }
        return (first * 100_000 + second) * 1000 + rest * 1000 / divisor;
    }

    /** The wide quotient, where {@code exponent} is the difference of the exponents. */
    public static long over(long a, long b, int exponent) {
        return norm(quot(a, b, exponent), exponent);
    }

    /** Twelve true digits of the square root, then a 0. */
    static long root(long wide) {
        int exponent = exponent(wide);
        long digits = (exponent & 1) == 0 ? digits(wide) & ~1L : 10 * digits(wide);
        return of(10 * Arithmetic.rootDigits(digits), exponent >> 1);
    }

    /** √(1 + t²). */
    static long hyp(long t) {
        long square = norm(prod(digits(t), digits(t)), 2 * exponent(t));
        int f = exponent(square);
        if (f < 0) {
            return root(of(U + PowersOfTen.divide(digits(square), -f), 0));
        }
        return root(f < 12 ? norm(digits(square) + PowersOfTen.of(12 - f), f) : square);
    }

    /** The ÷ key, on numbers. */
    public static long divide(long y, long x) {
        long clear = Arithmetic.clearQuotient(y, x);
        return clear != Arithmetic.UNCLEAR ? clear : divideByDigits(y, x);
    }

    static long divideByDigits(long y, long x) {
        if (x == Packed.ZERO) {
            return Packed.ERROR;
        }
        int exponent = Packed.exponent(y) - Packed.exponent(x);
        return round((y ^ x) < 0, quot(widened(y), widened(x), exponent), exponent);
    }
}
