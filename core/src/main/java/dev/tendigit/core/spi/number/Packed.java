package dev.tendigit.core.spi.number;

/**
 * A ten-digit number in one {@code long}: a biased exponent above a 34-bit mantissa, the whole negated for a negative
 * number. So zero is {@code 0L}, and {@code -}, {@code <}, {@code ==} and {@code Math.abs} work on packed numbers as
 * they stand. The exponent may pass ±99 inside a function, until {@link #limit} is applied.
 * {@link #MINUS_ZERO} is the one exception.
 */
public final class Packed {
    /** The smallest mantissa. */
    public static final long LEAST = 1_000_000_000L;

    /** One more than the largest mantissa. */
    public static final long CARRY = 10_000_000_000L;

    static final int MANTISSA_BITS = 34;
    static final long MANTISSA = (1L << MANTISSA_BITS) - 1;
    private static final long BIAS = 4096;

    public static final long ZERO = 0;

    /**
     * The zero with a sign that some models can store. It lies just below zero, and is in range. Such a model makes it
     * {@link #plain} before it computes, so no arithmetic allows for it.
     */
    public static final long MINUS_ZERO = -1;

    public static final long ONE = BIAS << MANTISSA_BITS | LEAST;
    public static final long TWO = BIAS << MANTISSA_BITS | 2 * LEAST;
    public static final long PI = BIAS << MANTISSA_BITS | 3_141_592_654L;
    public static final long LARGEST = (BIAS + 99) << MANTISSA_BITS | (CARRY - 1);
    public static final long SMALLEST = (BIAS - 99) << MANTISSA_BITS | LEAST;

    /** A result too large for any register. */
    public static final long OVERFLOW = LARGEST + 1;

    /** A result that is not zero, but too small for any register. */
    public static final long UNDERFLOW = SMALLEST - 1;

    /** What a function returns for an improper operand. It is out of range, so one test finds every special case. */
    public static final long ERROR = Long.MAX_VALUE;

    private Packed() {}

    /** The number {@code mantissa}·10^({@code exponent}−9), for a mantissa of exactly ten digits. */
    public static long of(long mantissa, int exponent) {
        return (exponent + BIAS) << MANTISSA_BITS | mantissa;
    }

    /** The ten digits without their sign; 0 for zero. */
    public static long mantissa(long number) {
        return Math.abs(number) & MANTISSA;
    }

    /** The exponent as scientific notation shows it; 0 for zero. */
    public static int exponent(long number) {
        return number == ZERO ? 0 : (int) ((Math.abs(number) >>> MANTISSA_BITS) - BIAS);
    }

    public static long negatedIf(boolean negate, long number) {
        return negate ? -number : number;
    }

    /** The number with the other sign, even if it is a zero. */
    public static long withOtherSign(long number) {
        return number == ZERO ? MINUS_ZERO : -plain(number);
    }

    /** The number itself, but zero for minus zero. */
    public static long plain(long number) {
        return number == MINUS_ZERO ? ZERO : number;
    }

    /** The number times 10^{@code power}. */
    public static long scaled(long number, int power) {
        return number + ((Long.signum(number) * (long) power) << MANTISSA_BITS);
    }

    /** The number nearest to {@code digits}·10^{@code power}, halves away from zero. */
    public static long round(long digits, int power) {
        if (digits == 0) {
            return ZERO;
        }
        long size = Math.abs(digits);
        int surplus = PowersOfTen.digitCount(size) - 10;
        long mantissa = surplus <= 0 ? size * PowersOfTen.of(-surplus) : PowersOfTen.divideRounding(size, surplus);
        return negatedIf(digits < 0, carried(mantissa, power + surplus + 9));
    }

    /** As {@link #of}, for a mantissa that rounding may have raised to eleven digits. */
    public static long carried(long mantissa, int exponent) {
        return mantissa == CARRY ? of(LEAST, exponent + 1) : of(mantissa, exponent);
    }

    /** The integer part of |number|·10^{@code places}, which must fit a {@code long}. */
    public static long fixed(long number, int places) {
        return PowersOfTen.shift(mantissa(number), exponent(number) - 9 + places);
    }

    /** Whether a register can hold this result as it is. */
    public static boolean inRange(long number) {
        long size = Math.abs(number);
        return (size >= SMALLEST && size <= LARGEST) || size <= -MINUS_ZERO;
    }

    public static boolean overflows(long number) {
        return Math.abs(number) > LARGEST;
    }

    /** Turns an overflow into ±9.999999999E99 and an underflow into zero. */
    public static long limit(long number) {
        if (inRange(number)) {
            return number;
        }
        return overflows(number) ? negatedIf(number < 0, LARGEST) : ZERO;
    }
}
