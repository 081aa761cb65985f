package dev.tendigit.core.spi.number;

import static dev.tendigit.core.spi.number.Packed.CARRY;
import static dev.tendigit.core.spi.number.Packed.MANTISSA;
import static dev.tendigit.core.spi.number.Packed.MANTISSA_BITS;
import static dev.tendigit.core.spi.number.Packed.ZERO;
import static dev.tendigit.core.spi.number.Packed.exponent;
import static dev.tendigit.core.spi.number.Packed.mantissa;
import static dev.tendigit.core.spi.number.Packed.negatedIf;

/**
 * The operations on {@link Packed} numbers whose digits are the same on every model. Results are rounded to ten digits
 * but not limited. Programs spend most of their time here, so each operation rounds within its own known range rather
 * than through {@link Packed#round}.
 */
public final class Arithmetic {
    /** What {@link #clearQuotient} gives when it leaves the work to the model. No quotient that it finds is zero. */
    public static final long UNCLEAR = ZERO;

    private static final long GUARD = 1000;

    private Arithmetic() {}

    /** Adds with three guard digits: the smaller operand loses whatever lies beyond them. */
    public static long add(long a, long b) {
        long larger = Math.max(Math.abs(a), Math.abs(b));
        long smaller = Math.min(Math.abs(a), Math.abs(b));
        if (smaller == ZERO) {
            return a + b;
        }
        int gap = (int) ((larger >>> MANTISSA_BITS) - (smaller >>> MANTISSA_BITS));
        long size = (a ^ b) >= 0 ? sum(larger, smaller & MANTISSA, gap) : difference(larger, smaller & MANTISSA, gap);
        return negatedIf(a + b < 0, size);
    }

    public static long subtract(long a, long b) {
        return add(a, -b);
    }

    private static long sum(long larger, long digits, int gap) {
        long rounded = gap == 0 ? digits : PowersOfTen.divideRounding(digits, gap);
        if ((larger & MANTISSA) + rounded < CARRY) {
            return larger + rounded;
        }
        return Packed.of(((larger & MANTISSA) + PowersOfTen.divide(digits, gap) + 5) / 10, exponent(larger) + 1);
    }

    private static long difference(long larger, long digits, int gap) {
        if (gap == 0) {
            return normal((larger & MANTISSA) - digits, larger & ~MANTISSA);
        }
        long rest = (larger & MANTISSA) * GUARD - PowersOfTen.divide(digits * GUARD, gap);
        if (rest >= Packed.LEAST * GUARD) {
            return (larger & ~MANTISSA) | (rest + GUARD / 2) / GUARD;
        }
        return Packed.round(rest, exponent(larger) - 12);
    }

    /** The exact product, rounded. */
    public static long multiply(long a, long b) {
        if (a == ZERO || b == ZERO) {
            return ZERO;
        }
        long p = mantissa(a);
        long q = mantissa(b);
        long high = p / 100_000;
        long leading = high * q + (p - high * 100_000) * q / 100_000;
        int exponent = exponent(a) + exponent(b);
        // Fourteen or fifteen digits: either rounding is worked out, so that no branch hangs on the operands.
        boolean fifteen = leading >= 100_000_000_000_000L - 5_000;
        long ofFifteen = Packed.of((leading + 50_000) / 100_000, exponent + 1);
        long ofFourteen = Packed.of((leading + 5_000) / 10_000, exponent);
        return negatedIf((a ^ b) < 0, fifteen ? ofFifteen : ofFourteen);
    }

    /**
     * The exact quotient, rounded; or {@link #UNCLEAR} if an operand is zero, or if the quotient lies so near half-way
     * between two numbers that a model's own way of dividing decides. A {@code double} only gives the guess, which
     * integers then prove.
     */
    public static long clearQuotient(long y, long x) {
        if (y == ZERO || x == ZERO) {
            return UNCLEAR;
        }
        long p = mantissa(y);
        long q = mantissa(x);
        long below = (p - q) >> 63;
        long scale = Packed.LEAST + (below & (CARRY - Packed.LEAST));
        long guess = (long) ((double) p * (double) scale / (double) q + 0.5);
        // Both products may wrap, but their difference is small and so comes out exact.
        if (2 * Math.abs(p * scale - guess * q) > q - (q >> 10)) {
            return UNCLEAR;
        }
        return negatedIf((y ^ x) < 0, Packed.carried(guess, exponent(y) - exponent(x) + (int) below));
    }

    /** The exact square root, rounded, or {@link Packed#ERROR} for a negative number. */
    public static long squareRoot(long x) {
        if (x <= ZERO) {
            return x == ZERO ? ZERO : Packed.ERROR;
        }
        int exponent = exponent(x);
        long digits = mantissa(x) * ((exponent & 1) == 0 ? 1_000 : 10_000);
        return Packed.carried((rootDigits(digits) + 50) / 100, exponent >> 1);
    }

    /** floor(√(n·10^10)), for n below 10^14. A {@code double} only gives the seed, which integers then correct. */
    public static long rootDigits(long n) {
        long root = (long) (Math.sqrt((double) n) * 1e5);
        // Both products wrap, but their difference is small and so comes out exact.
        long excess = n * CARRY - root * root;
        if (excess < 0) {
            return root - 1;
        }
        return excess > 2 * root ? root + 1 : root;
    }

    /** Cuts toward zero. */
    public static long integerPart(long x) {
        int exponent = exponent(x);
        if (exponent < 0 || exponent >= 9) {
            return exponent < 0 ? ZERO : x;
        }
        return x - negatedIf(x < 0, PowersOfTen.remainder(mantissa(x), 9 - exponent));
    }

    /** What {@link #integerPart} cuts off, with its sign. */
    public static long fractionPart(long x) {
        int exponent = exponent(x);
        if (exponent < 0 || exponent >= 9) {
            return exponent < 0 ? x : ZERO;
        }
        return negatedIf(x < 0, normal(PowersOfTen.remainder(mantissa(x), 9 - exponent), Math.abs(x) & ~MANTISSA));
    }

    /** Shifts up to ten exact digits left until there are ten, and lowers the exponent's bits to match. */
    private static long normal(long digits, long exponentBits) {
        if (digits >= Packed.LEAST || digits == 0) {
            return digits == 0 ? ZERO : exponentBits | digits;
        }
        int missing = 10 - PowersOfTen.digitCount(digits);
        return (exponentBits - ((long) missing << MANTISSA_BITS)) | digits * PowersOfTen.of(missing);
    }

    public static boolean isInteger(long x) {
        return integerPart(x) == x;
    }
}
