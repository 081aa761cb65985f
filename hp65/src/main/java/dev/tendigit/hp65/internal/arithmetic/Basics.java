package dev.tendigit.hp65.internal.arithmetic;

import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;

/** Division, the counter and the functions of whole numbers. */
final class Basics {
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

    private Basics() {}

    /** As {@link Packed#round}, but the surplus digits are dropped. */
    static long chop(long digits, int power) {
        int surplus = Math.max(0, PowersOfTen.digitCount(digits) - 10);
        return Packed.round(PowersOfTen.divide(digits, surplus), power + surplus);
    }

    /** The exact quotient, rounded. */
    static long quo(long a, long b) {
        long clear = Arithmetic.clearQuotient(a, b);
        if (clear != Arithmetic.UNCLEAR) {
            return clear;
        }
        if (a == Packed.ZERO || b == Packed.ZERO) {
            return b == Packed.ZERO ? Packed.ERROR : Packed.ZERO;
        }
        long p = Packed.mantissa(a) * 100_000_000;
        long q = Packed.mantissa(b);
        long high = p / q;
        long digits = high * 1000 + (p - high * q) * 1000 / q;
        return Packed.negatedIf((a ^ b) < 0, Packed.round(digits, Packed.exponent(a) - Packed.exponent(b) - 11));
    }

    /** DSZ, which is no true subtraction. */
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
