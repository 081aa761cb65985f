package dev.tendigit.core.spi.math.classic;

import static dev.tendigit.core.spi.math.classic.ClassicDivision.quo;
import static dev.tendigit.core.spi.number.Arithmetic.add;
import static dev.tendigit.core.spi.number.Arithmetic.multiply;
import static dev.tendigit.core.spi.number.Arithmetic.squareRoot;
import static dev.tendigit.core.spi.number.Arithmetic.subtract;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.number.Divisors;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;
import dev.tendigit.core.spi.operation.Registers;

/**
 * The circular functions, which turn a vector through arctan 10^−j. A model says how it treats tiny numbers and a ratio
 * to zero, and builds its own conversions to and from polar form from the same steps.
 */
public abstract class ClassicTrigonometry {
    protected static final long HALF_PI = Packed.of(1_570_796_327L, 0);

    protected static final long NINETY = Packed.round(90, 0);
    private static final long RADIANS_PER_GRAD = Packed.scaled(HALF_PI, -2);
    private static final long TURN = 6_283_185_308L;

    /** Nearly arctan(10^−j)·10^16. */
    private static final Divisors A = new Divisors(
            7_853_981_635_000_000L, 996_686_524_960_000L, 99_996_666_866_000L, 9_999_996_666_600L, 999_999_996_660L);

    private final long infinite;
    private final boolean cosinesTakeShortCut;

    /**
     * Takes the two ways in which the models' formulas differ.
     *
     * @param infinite what stands for a ratio to zero
     * @param cosinesTakeShortCut whether the cosine and arccosine of a tiny number are special cases, as the others' are
     */
    protected ClassicTrigonometry(long infinite, boolean cosinesTakeShortCut) {
        this.infinite = infinite;
        this.cosinesTakeShortCut = cosinesTakeShortCut;
    }

    /** Whether a number is so small that it is taken for its own sine and tangent. */
    protected abstract boolean isTiny(long x);

    public final long sin(long x, Registers registers) {
        long s = quickDirection(toRadians(x, registers.angle), registers);
        return overHypotenuse(ratio(s, Math.abs(registers.resultForY)), registers);
    }

    public final long cos(long x, Registers registers) {
        long radians = toRadians(x, registers.angle);
        long s = cosinesTakeShortCut ? quickDirection(radians, registers) : direction(radians, registers);
        return overHypotenuse(ratio(registers.resultForY, Math.abs(s)), registers);
    }

    public final long tan(long x, Registers registers) {
        long radians = toRadians(x, registers.angle);
        if (isTiny(radians)) {
            return radians;
        }
        long s = direction(radians, registers);
        leave(s, registers);
        return ratio(s, registers.resultForY);
    }

    public final long atan(long x, Registers registers) {
        return inAngleMode(isTiny(x) ? x : arc(x, registers), registers.angle);
    }

    /** The arcsine, or its complement the arccosine. */
    public final long asin(long x, boolean complement, Registers registers) {
        if (Math.abs(x) > Packed.ONE) {
            leave(x, registers);
            return Packed.ERROR;
        }
        long a = isTiny(x) && (cosinesTakeShortCut || !complement)
                ? x
                : arc(ratio(x, squareRoot(subtract(Packed.ONE, multiply(x, x)))), registers);
        return inAngleMode(complement ? subtract(HALF_PI, a) : a, registers.angle);
    }

    /** Is given each working value that a model may leave in a register. */
    protected void leave(long value, Registers registers) {}

    /** The angle that a function gives, from its radians. */
    protected long inAngleMode(long radians, AngleMode mode) {
        return fromRadians(radians, mode);
    }

    protected final long ratio(long a, long b) {
        return b == Packed.ZERO ? Packed.negatedIf(a < 0, infinite) : quo(a, b);
    }

    protected final long overHypotenuse(long t, Registers registers) {
        leave(t, registers);
        return quo(t, hyp(t));
    }

    /** As {@link #direction}, but a tiny angle is its own sine. */
    protected final long quickDirection(long radians, Registers registers) {
        if (isTiny(radians)) {
            registers.resultForY = Packed.ONE;
            return radians;
        }
        return direction(radians, registers);
    }

    public static long toRadians(long x, AngleMode mode) {
        return mode == AngleMode.RAD
                ? x
                : mode == AngleMode.DEG ? multiply(quo(x, NINETY), HALF_PI) : multiply(x, RADIANS_PER_GRAD);
    }

    public static long fromRadians(long a, AngleMode mode) {
        return mode == AngleMode.RAD
                ? a
                : mode == AngleMode.DEG ? quo(multiply(a, NINETY), HALF_PI) : quo(a, RADIANS_PER_GRAD);
    }

    /** √(1 + t²). */
    protected static long hyp(long t) {
        return squareRoot(add(Packed.ONE, multiply(t, t)));
    }

    /** Gives a number in proportion to the sine, and leaves the one for the cosine as the result for Y. */
    protected static long direction(long radians, Registers registers) {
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

    /** The arctangent in radians. The result for Y is the count of turns in each stage, as five decimal digits. */
    protected long arc(long t, Registers registers) {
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
        registers.resultForY = counts;
        long w = (s / 1000 * Packed.CARRY / (c / 1000) + 5) / 10 * 1000;
        return Packed.negatedIf(t < 0, Packed.round((total + w) / 10_000, -12));
    }
}
