package dev.tendigit.hp65.internal.arithmetic;

import static dev.tendigit.core.spi.math.classic.ClassicDivision.quo;
import static dev.tendigit.core.spi.math.classic.ClassicTrigonometry.HALF_PI;
import static dev.tendigit.core.spi.math.classic.ClassicTrigonometry.fromRadians;
import static dev.tendigit.core.spi.math.classic.ClassicTrigonometry.hyp;
import static dev.tendigit.core.spi.math.classic.ClassicTrigonometry.toRadians;
import static dev.tendigit.core.spi.number.Arithmetic.add;
import static dev.tendigit.core.spi.number.Arithmetic.multiply;
import static dev.tendigit.core.spi.number.Arithmetic.squareRoot;
import static dev.tendigit.core.spi.number.Arithmetic.subtract;
import static dev.tendigit.hp65.internal.arithmetic.Hp65Function.SCRATCH;

import dev.tendigit.core.spi.math.classic.ClassicTrigonometry;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Registers;

/** The HP-65's circular functions, which leave working values in R9. */
final class Hp65Trigonometry {

    private Hp65Trigonometry() {}

    static long sin(long x, Registers registers) {
        long s = direction(toRadians(x, registers.angle), registers);
        return overHypotenuse(ratio(s, Math.abs(registers.resultForY)), registers);
    }

    static long cos(long x, Registers registers) {
        long s = direction(toRadians(x, registers.angle), registers);
        return overHypotenuse(ratio(registers.resultForY, Math.abs(s)), registers);
    }

    static long tan(long x, Registers registers) {
        long radians = toRadians(x, registers.angle);
        long s = direction(radians, registers);
        if (!isTiny(radians)) {
            registers.storage[SCRATCH] = s;
        }
        return ratio(s, registers.resultForY);
    }

    static long atan(long x, Registers registers) {
        return fromRadians(isTiny(x) ? x : arc(x, registers), registers.angle);
    }

    /** The arcsine, or its complement the arccosine. */
    static long asin(long x, boolean complement, Registers registers) {
        if (Math.abs(x) > Packed.ONE) {
            registers.storage[SCRATCH] = x;
            return Packed.ERROR;
        }
        long a = isTiny(x) ? x : arc(ratio(x, squareRoot(subtract(Packed.ONE, multiply(x, x)))), registers);
        return fromRadians(complement ? subtract(HALF_PI, a) : a, registers.angle);
    }

    static long toPolar(long y, long x, Registers registers) {
        long t = y == Packed.ZERO ? Packed.ZERO : ratio(y, x);
        long a = isTiny(t) ? t : arc(t, registers);
        if (x < 0) {
            a = a > 0 ? subtract(a, Packed.PI) : add(a, Packed.PI);
        }
        registers.resultForY = fromRadians(a, registers.angle);
        registers.storage[SCRATCH] = Packed.limit(multiply(y, y));
        return squareRoot(add(multiply(x, x), multiply(y, y)));
    }

    static long toRectangular(long y, long x, Registers registers) {
        long s = direction(toRadians(y, registers.angle), registers);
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

    private static long overHypotenuse(long t, Registers registers) {
        registers.storage[SCRATCH] = Packed.limit(t);
        return quo(t, hyp(t));
    }

    /** As {@link ClassicTrigonometry#direction}, but a tiny angle is its own sine. */
    private static long direction(long radians, Registers registers) {
        if (isTiny(radians)) {
            registers.resultForY = Packed.ONE;
            return radians;
        }
        return ClassicTrigonometry.direction(radians, registers);
    }

    private static long arc(long t, Registers registers) {
        long radians = ClassicTrigonometry.arc(t, registers);
        registers.storage[SCRATCH] = pattern(registers.resultForY, t < 0);
        return radians;
    }

    /** What the five counts, one decimal digit each, look like when R9 is read as a number. */
    private static long pattern(long counts, boolean negative) {
        long digits = counts % 10_000 * 1_000_000 + (negative ? 910_000 : 10_000);
        return Packed.negatedIf(counts / 10_000 >= 8, Packed.round(digits, -9));
    }
}
