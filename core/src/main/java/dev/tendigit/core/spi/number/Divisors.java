package dev.tendigit.core.spi.number;

/**
 * A table of constants to divide by. It multiplies by a stored reciprocal instead, which is several times faster and
 * exact for every dividend from 0 to below 2^61.
 */
public final class Divisors {
    private final long[] values;
    private final long[] reciprocals;
    private final int[] shifts;

    public Divisors(long... values) {
        this.values = values.clone();
        reciprocals = new long[values.length];
        shifts = new int[values.length];
        for (int i = 0; i < values.length; i++) {
            shifts[i] = 61 - Long.numberOfLeadingZeros(values[i]);
            reciprocals[i] = twoToThePowerOver(64 + shifts[i], values[i]);
        }
    }

    public long get(int index) {
        return values[index];
    }

    /** The dividend over one of the constants, which must be 4 or more, cut to an integer. */
    public long divide(long dividend, int index) {
        return Math.multiplyHigh(dividend, reciprocals[index]) >>> shifts[index];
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
