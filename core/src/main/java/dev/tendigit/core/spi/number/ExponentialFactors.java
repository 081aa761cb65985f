package dev.tendigit.core.spi.number;

/**
 * The factors 1 + 10^−j that make up an exponential, as a schedule in one {@code long}: a set bit for each factor, and a
 * clear bit between two stages. So one loop serves all the stages, and the processor has no branch to guess in any.
 */
public final class ExponentialFactors {
    public static final long NONE = 0;

    private static final long ONE = 1_000_000_000_000L;

    private ExponentialFactors() {}

    /** Adds the next stage, of {@code count} factors. Stages run from 0 to at most 6. */
    public static long andStage(long factors, long count) {
        return factors << (count + 1) | ((1L << count) - 1);
    }

    /**
     * Multiplies 1 + {@code rest}·10^−(12+last) by the factors, from the {@code last} stage back to stage 0. Each product
     * is cut, and one more digit is cut between stages. The result is scaled by 10^12.
     */
    public static long product(long factors, int last, long rest) {
        long excess = rest;
        long left = factors;
        for (long j = last; j > 0; left >>>= 1) {
            // All ones for a factor, where the excess grows by a 10^j-th of the whole; else it is divided by ten.
            long factor = -(left & 1);
            long share = Math.multiplyHigh(excess, PowersOfTen.shortReciprocal((int) ((j - 1) & factor) + 1));
            excess = ((excess + ONE) & factor) + share;
            j -= factor + 1;
        }
        // The factors of stage 0 are twos.
        return (excess + ONE) << Long.bitCount(left);
    }
}
