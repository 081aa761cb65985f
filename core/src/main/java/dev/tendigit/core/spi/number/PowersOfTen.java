package dev.tendigit.core.spi.number;

/** Decimal shifts of non-negative integers below 2^61. */
public final class PowersOfTen {
    private static final int COUNT = 19;
    private static final long[] POWERS = new long[COUNT];
    private static final long[] SHORT_RECIPROCALS = new long[7];
    private static final Divisors DIVISORS;

    static {
        for (int n = 0; n < COUNT; n++) {
            POWERS[n] = n == 0 ? 1 : 10 * POWERS[n - 1];
        }
        for (int n = 1; n < SHORT_RECIPROCALS.length; n++) {
            SHORT_RECIPROCALS[n] = Long.MAX_VALUE / (POWERS[n] / 2) + 1;
        }
        DIVISORS = new Divisors(POWERS);
    }

    private PowersOfTen() {}

    /** 10^n, for n from 0 to 18. */
    public static long of(int n) {
        return POWERS[n];
    }

    /** {@code value} / 10^n, cut to an integer, for any n from 0 up. */
    public static long divide(long value, int n) {
        return n == 0 ? value : n < COUNT ? DIVISORS.divide(value, n) : 0;
    }

    /**
     * As {@link #divide}, for a value below 1.8·10^13. The logarithms do nothing else for most of their time, and up to
     * n = 6 a reciprocal with no shifts around it is exact for them.
     */
    public static long divideShort(long value, int n) {
        return n > 0 && n < SHORT_RECIPROCALS.length
                ? Math.multiplyHigh(value, SHORT_RECIPROCALS[n])
                : divide(value, n);
    }

    /** 2^64 / 10^n rounded up, for n from 1 to 6. */
    static long shortReciprocal(int n) {
        return SHORT_RECIPROCALS[n];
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
}
