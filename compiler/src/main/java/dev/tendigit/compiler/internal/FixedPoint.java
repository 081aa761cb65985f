package dev.tendigit.compiler.internal;

import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;

/**
 * The second form that a number may have inside compiled code. One that is below 10^9 and has at most four decimals may
 * be held as a plain count of ten-thousandths, which is smaller than any {@link Packed} number but zero. So zero, the
 * sign, {@code -} and {@code Math.abs} are the same in both forms.
 *
 * <p>A short cut gives the exact result if its operands are small and so is that. Ten digits hold it, so no model would
 * round it. Otherwise it gives {@link #MISS}, and the packed arithmetic has to do the work.
 */
final class FixedPoint {
    static final long MISS = Long.MAX_VALUE;

    private static final int DECIMALS = 4;
    private static final long ONE = 10_000;

    /** Counts below this have no more than ten digits. */
    private static final long SHORT = Packed.CARRY;

    private static final long BEYOND = Packed.LEAST * ONE;

    /** Every count lies within ±2^44, and every packed number but zero outside. */
    private static final int FORM_BITS = 44;

    private FixedPoint() {}

    static boolean isSmall(long number) {
        return areSmall(number, number);
    }

    private static boolean areSmall(long a, long b) {
        return ((a + (1L << FORM_BITS)) | (b + (1L << FORM_BITS))) >>> (FORM_BITS + 1) == 0;
    }

    /** The small form of a packed number, or the number itself if it has none. */
    static long of(long packed) {
        int exponent = Packed.exponent(packed);
        if (packed == Packed.ZERO || exponent < -DECIMALS || exponent > 8) {
            return packed;
        }
        int shift = exponent - 9 + DECIMALS;
        long count = PowersOfTen.shift(Packed.mantissa(packed), shift);
        boolean exact = shift >= 0 || count * PowersOfTen.of(-shift) == Packed.mantissa(packed);
        return exact ? Packed.negatedIf(packed < 0, count) : packed;
    }

    /** The packed form of a number in either. */
    static long packed(long number) {
        return isSmall(number) ? Packed.round(number, -DECIMALS) : number;
    }

    /** Packs these registers where they are. */
    static void pack(long[] storage, int[] numbers) {
        for (int number : numbers) {
            storage[number] = packed(storage[number]);
        }
    }

    /** A long count is taken only if it ends in so many zeros that ten digits are sure to hold it. */
    private static long fitted(long count) {
        long size = Math.abs(count);
        return size < SHORT || (size < BEYOND && size % (BEYOND / SHORT) == 0) ? count : MISS;
    }

    static long add(long y, long x) {
        long sum = y + x;
        // The usual case. Y cannot be packed then, and the JVM can see that an int is no miss.
        if ((int) x == x && (int) sum == sum) {
            return (int) sum;
        }
        return areSmall(y, x) ? fitted(sum) : MISS;
    }

    static long subtract(long y, long x) {
        return add(y, -x);
    }

    static long multiply(long y, long x) {
        long product = y * x;
        if (!areSmall(y, x) || Math.multiplyHigh(y, x) != product >> 63) {
            return MISS;
        }
        long count = product / ONE;
        return count * ONE == product ? fitted(count) : MISS;
    }

    static long divide(long y, long x) {
        if (!areSmall(y, x) || x == 0) {
            return MISS;
        }
        long count = y * ONE / x;
        return count * x == y * ONE ? fitted(count) : MISS;
    }

    static long integerPart(long x) {
        return isSmall(x) ? x / ONE * ONE : MISS;
    }

    static long fractionPart(long x) {
        return isSmall(x) ? x % ONE : MISS;
    }

    /** For a small counter from 2 up, where every model counts alike and none has run out. */
    static long countDown(long counter) {
        return counter >= 2 * ONE ? add(counter, -ONE) : MISS;
    }

    static long countUp(long counter) {
        return counter >= 2 * ONE ? add(counter, ONE) : MISS;
    }

    /** A number with the sign of X − Y, for numbers in either form. */
    static long order(long x, long y) {
        return areSmall(x, y) ? x - y : packed(x) - packed(y);
    }

    /** As {@link Registers#namedBy}, for an index register that holds this number in either form. */
    static int namedBy(long index, Registers registers, int indexRegister, Places allowed) {
        if (!isSmall(index)) {
            return registers.namedBy(indexRegister, allowed);
        }
        int number = (int) (Math.abs(index) / ONE);
        return allowed.hasRegister(number) ? number : -1;
    }
}
