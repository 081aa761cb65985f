package dev.tendigit.hp65.internal.arithmetic;

import static dev.tendigit.core.spi.number.Arithmetic.add;
import static dev.tendigit.core.spi.number.Arithmetic.multiply;
import static dev.tendigit.core.spi.number.Arithmetic.squareRoot;
import static dev.tendigit.core.spi.number.Arithmetic.subtract;
import static dev.tendigit.hp65.internal.arithmetic.Basics.quo;
import static dev.tendigit.hp65.internal.arithmetic.Hp65Function.SCRATCH;

import dev.tendigit.core.spi.number.Divisors;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;
import dev.tendigit.core.spi.operation.Registers;

/** The trigonometric functions, by turning a vector through arctan 10^−j. They leave working values in R9. */
final class Trigonometry {
    private static final long TURN = 6_283_185_308L;

    /** Nearly arctan(10^−j)·10^16. */
    private static final Divisors A = new Divisors(
            7_853_981_635_000_000L, 996_686_524_960_000L, 99_996_666_866_000L, 9_999_996_666_600L, 999_999_996_660L);

    private Trigonometry() {}

    static long sin(long x, Registers registers) {
        long s = direction(Angles.toRadians(x, registers.angle), registers);
        return overHypotenuse(ratio(s, Math.abs(registers.resultForY)), registers);
    }

    static long cos(long x, Registers registers) {
        long s = direction(Angles.toRadians(x, registers.angle), registers);
        return overHypotenuse(ratio(registers.resultForY, Math.abs(s)), registers);
    }

    static long tan(long x, Registers registers) {
        long radians = Angles.toRadians(x, registers.angle);
        long s = direction(radians, registers);
        if (!isTiny(radians)) {
            registers.storage[SCRATCH] = s;
        }
        return ratio(s, registers.resultForY);
    }

    static long atan(long x, Registers registers) {
        return Angles.fromRadians(isTiny(x) ? x : arc(x, registers), registers.angle);
    }

    /** The arcsine, or its complement the arccosine. */
    static long asin(long x, boolean complement, Registers registers) {
        if (Math.abs(x) > Packed.ONE) {
            registers.storage[SCRATCH] = x;
            return Packed.ERROR;
        }
        long a = isTiny(x) ? x : arc(ratio(x, squareRoot(subtract(Packed.ONE, multiply(x, x)))), registers);
        return Angles.fromRadians(complement ? subtract(Angles.HALF_PI, a) : a, registers.angle);
    }

    static long toPolar(long y, long x, Registers registers) {
        long t = y == Packed.ZERO ? Packed.ZERO : ratio(y, x);
        long a = isTiny(t) ? t : arc(t, registers);
        if (x < 0) {
            a = a > 0 ? subtract(a, Packed.PI) : add(a, Packed.PI);
        }
        registers.resultForY = Angles.fromRadians(a, registers.angle);
        registers.storage[SCRATCH] = Packed.limit(multiply(y, y));
        return squareRoot(add(multiply(x, x), multiply(y, y)));
    }

    static long toRectangular(long y, long x, Registers registers) {
        long s = direction(Angles.toRadians(y, registers.angle), registers);
        long c = registers.resultForY;
        long t = ratio(s, Math.abs(c));
        long u = quo(x, hyp(t));
        registers.storage[SCRATCH] = Packed.limit(t);
        registers.resultForY = multiply(t, u);
        // A right angle leaves about this much, and the machine does not count it as an underflow.
        return Packed.exponent(u) == -100 ? Packed.ZERO : Packed.negatedIf(c < 0, u);
    }

    private static boolean isTiny(long x) {
        return Packed.exponent(x) >= -99 && Packed.exponent(x) <= -6;
    }

    private static long ratio(long a, long b) {
        return b == Packed.ZERO ? Packed.negatedIf(a < 0, Packed.LARGEST) : quo(a, b);
    }

    private static long hyp(long t) {
        return squareRoot(add(Packed.ONE, multiply(t, t)));
    }

    private static long overHypotenuse(long t, Registers registers) {
        registers.storage[SCRATCH] = Packed.limit(t);
        return quo(t, hyp(t));
    }

    /** Gives a number in proportion to the sine, and leaves the one for the cosine as the result for Y. */
    private static long direction(long radians, Registers registers) {
        if (isTiny(radians)) {
            registers.resultForY = Packed.ONE;
            return radians;
        }
        long r = Packed.exponent(radians) < 0 ? Packed.fixed(radians, 12) : withinTurn(radians) * 1000;
        r = (radians < 0 ? TURN * 1000 - r : r) / 10 * 100_000;
        // One hexadecimal digit for each stage's count.
        int counts = 0;
        for (int j = 0; j <= 4; j++) {
            long count = A.divide(r, j);
            r -= count * A.get(j);
            counts = counts << 4 | (int) count;
        }
        long c = Packed.CARRY - 1;
        long s = r / 100;
        for (int j = 4; j >= 0; j--, counts >>= 4) {
            for (int count = counts & 15; count > 0; count--) {
                // Only the last stage can turn them negative.
                long turned = c - (j == 0 ? s : PowersOfTen.divide(s, 2 * j));
                s += c;
                c = turned;
            }
            s = j > 0 ? s / 10 : s;
        }
        registers.resultForY = Packed.round(c, -12);
        return Packed.round(s, -12);
    }

    private static long withinTurn(long radians) {
        long rest = Packed.mantissa(radians) % TURN;
        for (int e = Packed.exponent(radians); e > 0; e -= 9) {
            rest = rest * PowersOfTen.of(Math.min(e, 9)) % TURN;
        }
        return rest;
    }

    /** The arctangent in radians. */
    private static long arc(long t, Registers registers) {
        int e = Packed.exponent(t);
        long s = e > 100 ? 0 : PowersOfTen.shift(Packed.mantissa(t), Math.min(e, 0) + 1);
        long c = e > 100 || e < 0 ? Packed.CARRY : PowersOfTen.divide(Packed.CARRY, e);
        long total = 0;
        long counts = 0;
        for (int j = 0; j <= 4; j++) {
            s = j > 0 ? s * 10 : s;
            int count = 0;
            for (; s >= c; count++) {
                long turned = c + PowersOfTen.divide(s, 2 * j);
                s -= c;
                c = turned;
            }
            total += count * A.get(j);
            counts += count * PowersOfTen.of(j);
        }
        registers.storage[SCRATCH] = pattern(counts, t < 0);
        long w = (s / 1000 * Packed.CARRY / (c / 1000) + 5) / 10 * 1000;
        return Packed.negatedIf(t < 0, Packed.round((total + w) / 10_000, -12));
    }

    /** What the five counts, one decimal digit each, look like when R9 is read as a number. */
    private static long pattern(long counts, boolean negative) {
        long digits = counts % 10_000 * 1_000_000 + (negative ? 910_000 : 10_000);
        return Packed.negatedIf(counts / 10_000 >= 8, Packed.round(digits, -9));
    }
}
