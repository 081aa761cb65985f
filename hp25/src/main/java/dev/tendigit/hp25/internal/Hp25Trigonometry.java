package dev.tendigit.hp25.internal;

import static dev.tendigit.core.spi.math.classic.ClassicDivision.quo;
import static dev.tendigit.core.spi.math.classic.ClassicTrigonometry.HALF_PI;
import static dev.tendigit.core.spi.math.classic.ClassicTrigonometry.arc;
import static dev.tendigit.core.spi.math.classic.ClassicTrigonometry.direction;
import static dev.tendigit.core.spi.math.classic.ClassicTrigonometry.hyp;
import static dev.tendigit.core.spi.math.classic.ClassicTrigonometry.toRadians;
import static dev.tendigit.core.spi.number.Arithmetic.add;
import static dev.tendigit.core.spi.number.Arithmetic.multiply;
import static dev.tendigit.core.spi.number.Arithmetic.squareRoot;
import static dev.tendigit.core.spi.number.Arithmetic.subtract;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.math.classic.ClassicTrigonometry;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Registers;

/** The HP-25's circular functions, from the steps of {@link ClassicTrigonometry}. */
final class Hp25Trigonometry {
    private static final long NINETY = Packed.round(90, 0);

    /** What stands for a ratio to zero. It is in range, so tan 90° does not stop a program. */
    private static final long INFINITE = Packed.of(9_999_999_990L, 99);

    private Hp25Trigonometry() {}

    static long sin(long x, Registers registers) {
        long radians = toRadians(x, registers.angle);
        if (isTiny(radians)) {
            return radians;
        }
        long s = direction(radians, registers);
        return overHypotenuse(ratio(s, Math.abs(registers.resultForY)));
    }

    static long cos(long x, Registers registers) {
        long s = direction(toRadians(x, registers.angle), registers);
        return overHypotenuse(ratio(registers.resultForY, Math.abs(s)));
    }

    static long tan(long x, Registers registers) {
        long radians = toRadians(x, registers.angle);
        if (isTiny(radians)) {
            return radians;
        }
        long s = direction(radians, registers);
        return ratio(s, registers.resultForY);
    }

    static long atan(long x, Registers registers) {
        return fromRadians(isTiny(x) ? x : arc(x, registers), registers.angle);
    }

    /** The arcsine, or its complement the arccosine. */
    static long asin(long x, boolean complement, Registers registers) {
        if (Math.abs(x) > Packed.ONE) {
            return Packed.ERROR;
        }
        long a = isTiny(x) && !complement
                ? x
                : arc(ratio(x, squareRoot(subtract(Packed.ONE, multiply(x, x)))), registers);
        return fromRadians(complement ? subtract(HALF_PI, a) : a, registers.angle);
    }

    /** Either operand may be minus zero, which in X counts as negative. */
    static long toPolar(long signedY, long signedX, Registers registers) {
        long y = Packed.plain(signedY);
        long x = Packed.plain(signedX);
        if (y == Packed.ZERO && x == Packed.ZERO) {
            registers.resultForY = signedY;
            return Packed.ZERO;
        }
        long t = Packed.negatedIf(signedX < 0, Packed.limit(ratio(y, Math.abs(x))));
        long a = isTiny(t) ? t : arc(t, registers);
        if (signedX < 0) {
            a = a < 0 ? add(a, Packed.PI) : subtract(a, Packed.PI);
        }
        registers.resultForY = fromRadians(a, registers.angle);
        return Packed.limit(squareRoot(add(multiply(x, x), multiply(y, y))));
    }

    /** Finds the cosine first, and the sine from that. */
    static long toRectangular(long y, long x, Registers registers) {
        long s = direction(toRadians(y, registers.angle), registers);
        long t = ratio(registers.resultForY, Math.abs(s));
        long cosine = overHypotenuse(t);
        long sine = cosine == Packed.ZERO ? Packed.ONE : Packed.limit(multiply(quo(Packed.ONE, t), cosine));
        long height = Packed.limit(multiply(x, sine));
        registers.resultForY = s < 0 ? Packed.withOtherSign(height) : height;
        return multiply(x, cosine);
    }

    private static long fromRadians(long a, AngleMode mode) {
        return mode == AngleMode.DEG ? multiply(quo(a, HALF_PI), NINETY) : ClassicTrigonometry.fromRadians(a, mode);
    }

    private static boolean isTiny(long x) {
        return Packed.exponent(x) <= -6;
    }

    private static long ratio(long a, long b) {
        return b == Packed.ZERO ? Packed.negatedIf(a < 0, INFINITE) : quo(a, b);
    }

    private static long overHypotenuse(long t) {
        return quo(t, hyp(t));
    }
}
