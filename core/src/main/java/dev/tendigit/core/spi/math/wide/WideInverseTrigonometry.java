package dev.tendigit.core.spi.math.wide;

import static dev.tendigit.core.spi.math.wide.ReducedAngle.HALF_PI;
import static dev.tendigit.core.spi.math.wide.Wide.U;
import static dev.tendigit.core.spi.math.wide.Wide.digits;
import static dev.tendigit.core.spi.math.wide.Wide.exponent;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.number.Divisors;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;
import dev.tendigit.core.spi.operation.Registers;

/** Arcsine, arccosine, arctangent and →P. Each finds a tangent first, and then its angle. */
record WideInverseTrigonometry(Divisors arctangents) {
    private static final long ZERO = Wide.of(0, 0);

    long atan(long x, AngleMode mode) {
        return Packed.negatedIf(x < 0, angle(Wide.of(Wide.widened(x), Packed.exponent(x)), false, false, mode));
    }

    long asin(long x, AngleMode mode) {
        return Math.abs(x) > Packed.ONE ? Packed.ERROR : Packed.negatedIf(x < 0, arcsine(x, false, false, mode));
    }

    long acos(long x, AngleMode mode) {
        return Math.abs(x) > Packed.ONE ? Packed.ERROR : arcsine(x, x >= 0, x < 0, mode);
    }

    /** →P, which gives the radius and leaves the angle for Y. */
    long toPolar(long y, long x, Registers registers) {
        if (x == Packed.ZERO && y == Packed.ZERO) {
            registers.resultForY = Packed.ZERO;
            return Packed.ZERO;
        }
        long ratio = x == Packed.ZERO
                ? Wide.of(U, 100)
                : Wide.over(Wide.widened(y), Wide.widened(x), Packed.exponent(y) - Packed.exponent(x));
        boolean negative = y < 0;
        long radius;
        if (exponent(ratio) > 99) {
            radius = Math.abs(y);
            ratio = Wide.of(10 * U - 1000, 99);
        } else if (exponent(ratio) < -99) {
            radius = Math.abs(x);
            ratio = ZERO;
            negative = false;
        } else {
            long hypotenuse = Wide.hyp(ratio);
            radius = Wide.round(
                    false, Wide.prod(digits(hypotenuse), Wide.widened(x)), exponent(hypotenuse) + Packed.exponent(x));
        }
        registers.resultForY = Packed.negatedIf(negative, angle(ratio, x < 0, x < 0, registers.angle));
        return radius;
    }

    private long arcsine(long x, boolean complement, boolean plus, AngleMode mode) {
        if (x == Packed.ZERO || Math.abs(x) == Packed.ONE) {
            return angle(ZERO, complement ^ x != Packed.ZERO, plus, mode);
        }
        long fraction = PowersOfTen.divide(Wide.widened(x), -Packed.exponent(x) - 1);
        long cosine = Wide.of(U, 0);
        if (fraction != 0) {
            long rest = Wide.norm(10 * U - fraction, -1);
            cosine = Wide.root(Wide.norm(Wide.prod(U + fraction / 10, digits(rest)), exponent(rest)));
        }
        return angle(
                Wide.over(Wide.widened(x), digits(cosine), Packed.exponent(x) - exponent(cosine)),
                complement,
                plus,
                mode);
    }

    /** The arctangent as a number. {@code complement} asks for 90° less than that, and {@code plus} for 90° more. */
    private long angle(long tangent, boolean complement, boolean plus, AngleMode mode) {
        boolean steep = false;
        long angle;
        if (digits(tangent) == 0) {
            angle = Wide.of(0, -1);
        } else if (tangent == Wide.of(U, 0)) {
            angle = Wide.of(Wide.QUARTER_PI, -1);
        } else {
            steep = exponent(tangent) >= 0;
            angle = arc(steep ? Wide.over(U, digits(tangent), -exponent(tangent)) : tangent);
        }
        if (complement ^ steep) {
            angle = Wide.norm(HALF_PI - PowersOfTen.divide(digits(angle), -exponent(angle)), 0);
        }
        if (plus) {
            angle = Wide.of(HALF_PI + PowersOfTen.divide(digits(angle), -exponent(angle)), 0);
        }
        if (mode == AngleMode.RAD) {
            return Wide.round(false, angle);
        }
        long grads = Wide.over(digits(angle), HALF_PI, exponent(angle) + 2);
        return Wide.round(
                false, mode == AngleMode.DEG ? digits(grads) - digits(grads) / 10 : digits(grads), exponent(grads));
    }

    /** The arctangent of a normal value below 1, not normalised. */
    private long arc(long tangent) {
        int first = -exponent(tangent);
        if (first > 6) {
            return tangent;
        }
        long u = U;
        long v = digits(tangent);
        // As in a logarithm, the digits that the machine cuts one by one are cut together at the end.
        long sum = 0;
        for (int j = first; j <= 6; j++) {
            v = j > first ? v * 10 : v;
            sum *= 10;
            while (v >= u) {
                long turned = u + PowersOfTen.divide(v, 2 * j);
                v -= u;
                u = turned;
                sum += arctangents.get(j);
            }
        }
        sum += Wide.quot(10 * v, u, (int) ((v - u) % 1000));
        return Wide.of(PowersOfTen.divide(sum / 10, 6 - first), -first);
    }
}
