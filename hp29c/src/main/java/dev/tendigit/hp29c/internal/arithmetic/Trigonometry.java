package dev.tendigit.hp29c.internal.arithmetic;

import static dev.tendigit.hp29c.internal.arithmetic.Wide.U;
import static dev.tendigit.hp29c.internal.arithmetic.Wide.digits;
import static dev.tendigit.hp29c.internal.arithmetic.Wide.exponent;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.number.Divisors;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;
import dev.tendigit.core.spi.operation.Registers;

/** Sine, cosine, tangent and →R, all from a tangent that is found by turning a vector through arctan 10^−j. */
final class Trigonometry {
    /** arctan(10^−j)·10^(13+j), from j = 1. Entry 0 is unused. */
    static final Divisors T = new Divisors(
            1,
            9_966_865_249_116L,
            9_999_666_686_665L,
            9_999_996_666_669L,
            9_999_999_966_667L,
            9_999_999_999_667L,
            9_999_999_999_997L);

    private static final long INFINITE = -1;

    private Trigonometry() {}

    static long sin(long x, AngleMode mode) {
        long angle = Angle.reduce(x, mode);
        return sine(x < 0 ^ Angle.quadrant(angle) >= 2, Angle.isSwapped(angle), angle);
    }

    static long cos(long x, AngleMode mode) {
        long angle = Angle.reduce(x, mode);
        return sine(pointsLeft(angle), !Angle.isSwapped(angle), angle);
    }

    static long tan(long x, AngleMode mode) {
        long angle = Angle.reduce(x, mode);
        long folded = Angle.folded(angle);
        boolean negative = x < 0 ^ (Angle.quadrant(angle) & 1) == 1;
        if (Angle.isTiny(angle)) {
            return Wide.round(
                    negative, Angle.isSwapped(angle) ? Wide.over(U, digits(folded), -exponent(folded)) : folded);
        }
        long t = tangent(folded, Angle.isSwapped(angle));
        return t == INFINITE ? Packed.OVERFLOW : Wide.round(negative, t);
    }

    /** →R of the angle y and the radius x. */
    static long toRectangular(long y, long x, Registers registers) {
        long angle = Angle.reduce(y, registers.angle);
        long folded = Angle.folded(angle);
        long radius = Wide.of(Wide.widened(x), Packed.exponent(x));
        long up = Wide.of(0, 0);
        long across = radius;
        if (Angle.isTiny(angle)) {
            long shortSide = product(folded, radius);
            up = Angle.isSwapped(angle) ? radius : shortSide;
            across = Angle.isSwapped(angle) ? shortSide : radius;
        } else {
            long t = tangent(folded, !Angle.isSwapped(angle));
            if (t != INFINITE) {
                up = overHypotenuse(radius, t);
                across = product(t, up);
            }
        }
        registers.resultForY = Wide.round(x < 0 ^ y < 0 ^ Angle.quadrant(angle) >= 2, up);
        return Wide.round(x < 0 ^ pointsLeft(angle), across);
    }

    private static boolean pointsLeft(long angle) {
        return Angle.quadrant(angle) == 1 || Angle.quadrant(angle) == 2;
    }

    private static long product(long a, long b) {
        return Wide.of(Wide.prod(digits(a), digits(b)), exponent(a) + exponent(b));
    }

    private static long overHypotenuse(long side, long t) {
        long hypotenuse = Wide.hyp(t);
        return Wide.over(digits(side), digits(hypotenuse), exponent(side) - exponent(hypotenuse));
    }

    private static long sine(boolean negative, boolean invert, long angle) {
        if (Angle.isTiny(angle)) {
            return Wide.round(negative, invert ? Wide.of(U, 0) : Angle.folded(angle));
        }
        long t = tangent(Angle.folded(angle), invert);
        return Wide.round(negative, t == INFINITE ? Wide.of(U, 0) : overHypotenuse(t, t));
    }

    /** The tangent of a folded angle, or if {@code invert} its cotangent. */
    private static long tangent(long folded, boolean invert) {
        int first = Math.max(1, -exponent(folded) - 1);
        long a = exponent(folded) == -1 ? digits(folded) * 10 : digits(folded);
        // One hexadecimal digit for each stage's count, the last stage lowest.
        int counts = 0;
        for (int j = first; j <= 6; j++) {
            a = j > first ? a * 10 : a;
            long count = T.divide(a, j);
            a -= count * T.get(j);
            counts = counts << 4 | (int) count;
        }
        long u = U;
        long v = a;
        int j = 7;
        do {
            j--;
            v /= 10;
            for (int count = counts & 15; count > 0; count--) {
                long turned = u - PowersOfTen.divide(v, 2 * j);
                v += u;
                u = turned;
            }
            counts >>= 4;
        } while (counts != 0);
        if (!invert) {
            return Wide.over(v, u - 1, -j);
        }
        return v == 0 ? INFINITE : Wide.over(u - 1, v, j);
    }
}
