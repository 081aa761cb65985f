package dev.tendigit.core.internal.number;

/** Decimal shifts of non-negative integers below 2^61. Division is by a stored reciprocal, which is much the faster. */
public final class PowersOfTen {
    private static final int COUNT = 19;
    private static final long[] POWERS = new long[COUNT];
    private static final long[] RECIPROCALS = new long[COUNT];
    private static final int[] SHIFTS = new int[COUNT];

    static {
        long power = 1;
        for (int n = 0; n < COUNT; n++, power *= 10) {
            POWERS[n] = power;
            SHIFTS[n] = 63 - Long.numberOfLeadingZeros(power);
            RECIPROCALS[n] = twoToThePowerOver(62 + SHIFTS[n], power);
        }
    }

    private PowersOfTen() {}

    /** 10^n, for n from 0 to 18. */
    public static long of(int n) {
        return POWERS[n];
    }

    /** {@code value} / 10^n, cut to an integer, for any n from 0 up. */
    public static long divide(long value, int n) {
        return n < COUNT ? Math.multiplyHigh(value << 2, RECIPROCALS[n]) >>> SHIFTS[n] : 0;
    }

    /** {@code value} / 10^n with halves rounded up, for any n from 0 up. */
    public static long divideRounding(long value, int n) {
        return n < COUNT ? divide(value + (POWERS[n] >> 1), n) : 0;
    }

    /** The lowest n digits of {@code value}, for n from 0 to 18. */
    public static long remainder(long value, int n) {
        return value - divide(value, n) * POWERS[n];
    }

    /** {@code value}·10^n cut to an integer, for n of either sign. */
    public static long shift(long value, int n) {
        return n >= 0 ? value * POWERS[n] : divide(value, -n);
    }

    /** How many digits {@code value} has; none for 0. */
    public static int digitCount(long value) {
        // 1233 / 4096 is log10(2), so the bit length gives the count or one less.
        int estimate = ((64 - Long.numberOfLeadingZeros(value)) * 1233) >>> 12;
        return estimate + (int) ((POWERS[estimate] - 1 - value) >>> 63);
    }

    /** 2^bits / divisor, rounded up, by long division: the dividend does not fit a {@code long}. */
    private static long twoToThePowerOver(int bits, long divisor) {
        long quotient = 1 / divisor;
        long remainder = 1 % divisor;
        for (int bit = 0; bit < bits; bit++) {
            quotient = 2 * quotient + 2 * remainder / divisor;
            remainder = 2 * remainder % divisor;
        }
        return remainder == 0 ? quotient : quotient + 1;
    }
}
