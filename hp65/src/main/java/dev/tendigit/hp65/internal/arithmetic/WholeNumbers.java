package dev.tendigit.hp65.internal.arithmetic;

import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;

/** The counter, and the functions of whole numbers. */
final class WholeNumbers {
    private static final int LARGEST_FACTORIAL = 69;
    private static final long[] FACTORIALS = new long[LARGEST_FACTORIAL + 1];

    static {
        for (int x = 0; x <= LARGEST_FACTORIAL; x++) {
            long product = 1;
            int power = 0;
            for (int i = x; i >= 2; i--) {
                for (product *= i; product >= 10 * Packed.CARRY; product /= 10) {
                    power++;
                }
            }
            FACTORIALS[x] = chop(product, power);
        }
    }

    private WholeNumbers() {}

    /** As {@link Packed#round}, but the surplus digits are dropped. */
    static long chop(long digits, int power) {
        int surplus = Math.max(0, PowersOfTen.digitCount(digits) - 10);
        return Packed.round(PowersOfTen.divide(digits, surplus), power + surplus);
    }

    /** The decrement of DSZ, which differs from subtraction for a negative, very small or very large counter. */
    static long decrement(long counter) {
        int e = Packed.exponent(counter);
        if (e < 0 || e > 9) {
            return counter;
        }
        if (counter >= 0) {
            return Arithmetic.subtract(counter, Packed.ONE);
        }
        long digits = Packed.mantissa(counter) + PowersOfTen.of(9 - e);
        return -(digits < Packed.CARRY ? Packed.of(digits, e) : Packed.of(digits - 9 * Packed.LEAST, e + 1));
    }

    static long factorial(long x) {
        if (x < 0 || !Arithmetic.isInteger(x)) {
            return Packed.ERROR;
        }
        return Packed.exponent(x) > 1 || Packed.fixed(x, 0) > LARGEST_FACTORIAL
                ? Packed.OVERFLOW
                : FACTORIALS[(int) Packed.fixed(x, 0)];
    }

    static long toOctal(long x) {
        boolean proper = Arithmetic.isInteger(x) && Packed.exponent(x) < 10 && Packed.fixed(x, 0) < 1 << 30;
        return proper ? reweigh(x, 8, 10) : Packed.ERROR;
    }

    /** Takes the digits 8 and 9 like any other. */
    static long fromOctal(long x) {
        return Arithmetic.isInteger(x) && Packed.exponent(x) < 10 ? reweigh(x, 10, 8) : Packed.ERROR;
    }

    /** Writes an integer in one base, and reads those digits in another. */
    private static long reweigh(long x, int written, int read) {
        long value = 0;
        long weight = 1;
        for (long rest = Packed.fixed(x, 0); rest > 0; rest /= written, weight *= read) {
            value += rest % written * weight;
        }
        return Packed.negatedIf(x < 0, Packed.round(value, 0));
    }
}
