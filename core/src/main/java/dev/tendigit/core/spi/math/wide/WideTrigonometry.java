package dev.tendigit.core.spi.math.wide;

import static dev.tendigit.core.spi.math.wide.Wide.U;
import static dev.tendigit.core.spi.math.wide.Wide.digits;
import static dev.tendigit.core.spi.math.wide.Wide.exponent;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.number.Divisors;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.FunctionSignature;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;

/**
 * Sine, cosine, tangent and →R, all from a tangent that is found by turning a vector through arctan 10^−j.
 *
 * @param arctangents arctan(10^−j)·10^(13+j), from j = 1
 * @param roundsTangent whether a tangent is rounded to eleven digits before a sine is found from it
 */
public record WideTrigonometry(Divisors arctangents, boolean roundsTangent) {
    private static final long INFINITE = -1;

    /** Takes the one entry of the table in which models differ, that for j = 2. */
    public WideTrigonometry(long secondArctangent, boolean roundsTangent) {
        this(
                new Divisors(
                        1,
                        9_966_865_249_116L,
                        secondArctangent,
                        9_999_996_666_669L,
                        9_999_999_966_667L,
                        9_999_999_999_667L,
                        9_999_999_999_997L),
                roundsTangent);
    }

    /** One of the eight circular functions, with this model's digits. */
    public MathFunction function(Formula formula) {
        return new Circular(formula, this, new WideInverseTrigonometry(arctangents));
    }

    /** These are records because the JVM then treats their fields as constants in compiled code. */
    private record Circular(Formula formula, WideTrigonometry direct, WideInverseTrigonometry inverse)
            implements MathFunction {
        @Override
        public FunctionSignature signature() {
            FunctionSignature operands = switch (formula) {
                case TO_RECTANGULAR, TO_POLAR -> FunctionSignature.OF_Y_AND_X;
                case ASIN, ACOS -> FunctionSignature.OF_X.fallible();
                default -> FunctionSignature.OF_X;
            };
            return operands.reading(Places.ANGLE).unbounded();
        }

        @Override
        public long apply(long y, long x, Registers registers) {
            return switch (formula) {
                case SIN -> direct.sin(x, registers.angle);
                case COS -> direct.cos(x, registers.angle);
                case TAN -> direct.tan(x, registers.angle);
                case TO_RECTANGULAR -> direct.toRectangular(y, x, registers);
                case ASIN -> inverse.asin(x, registers.angle);
                case ACOS -> inverse.acos(x, registers.angle);
                case ATAN -> inverse.atan(x, registers.angle);
                case TO_POLAR -> inverse.toPolar(y, x, registers);
                default -> throw new IllegalStateException(formula + " is not a circular function");
            };
        }
    }

    private long sin(long x, AngleMode mode) {
        long angle = ReducedAngle.reduce(x, mode);
        return sine(x < 0 ^ ReducedAngle.quadrant(angle) >= 2, ReducedAngle.isSwapped(angle), angle);
    }

    private long cos(long x, AngleMode mode) {
        long angle = ReducedAngle.reduce(x, mode);
        return sine(pointsLeft(angle), !ReducedAngle.isSwapped(angle), angle);
    }

    private long tan(long x, AngleMode mode) {
        long angle = ReducedAngle.reduce(x, mode);
        long folded = ReducedAngle.folded(angle);
        boolean negative = x < 0 ^ (ReducedAngle.quadrant(angle) & 1) == 1;
        if (ReducedAngle.isTiny(angle)) {
            return Wide.round(
                    negative, ReducedAngle.isSwapped(angle) ? Wide.over(U, digits(folded), -exponent(folded)) : folded);
        }
        long t = tangent(folded, ReducedAngle.isSwapped(angle));
        return t == INFINITE ? Packed.OVERFLOW : Wide.round(negative, t);
    }

    /** →R of the angle y and the radius x. */
    private long toRectangular(long y, long x, Registers registers) {
        long angle = ReducedAngle.reduce(y, registers.angle);
        long folded = ReducedAngle.folded(angle);
        long radius = Wide.of(Wide.widened(x), Packed.exponent(x));
        long up = Wide.of(0, 0);
        long across = radius;
        if (ReducedAngle.isTiny(angle)) {
            long shortSide = product(folded, radius);
            up = ReducedAngle.isSwapped(angle) ? radius : shortSide;
            across = ReducedAngle.isSwapped(angle) ? shortSide : radius;
        } else {
            long t = tangent(folded, !ReducedAngle.isSwapped(angle));
            if (t != INFINITE) {
                up = overHypotenuse(radius, t);
                across = product(rounded(t), up);
            }
        }
        registers.resultForY = Wide.round(x < 0 ^ y < 0 ^ ReducedAngle.quadrant(angle) >= 2, up);
        return Wide.round(x < 0 ^ pointsLeft(angle), across);
    }

    private static boolean pointsLeft(long angle) {
        return ReducedAngle.quadrant(angle) == 1 || ReducedAngle.quadrant(angle) == 2;
    }

    private static long product(long a, long b) {
        return Wide.of(Wide.prod(digits(a), digits(b)), exponent(a) + exponent(b));
    }

    private long rounded(long t) {
        return roundsTangent ? Wide.norm((digits(t) + 50) / 100 * 100, exponent(t)) : t;
    }

    /** Rounding that carries into a fourteenth digit also disturbs the unrounded tangent. */
    private static long afterCarry(long t) {
        return Wide.of(U + 2 * (digits(t) % 100) - 100 - digits(t) % 10, exponent(t) + 1);
    }

    private long overHypotenuse(long side, long t) {
        long hypotenuse = Wide.hyp(roundsTangent && digits(t) >= 10 * U - 50 ? afterCarry(t) : t);
        return Wide.over(digits(side), digits(hypotenuse), exponent(side) - exponent(hypotenuse));
    }

    private long sine(boolean negative, boolean invert, long angle) {
        if (ReducedAngle.isTiny(angle)) {
            return Wide.round(negative, invert ? Wide.of(U, 0) : ReducedAngle.folded(angle));
        }
        long t = tangent(ReducedAngle.folded(angle), invert);
        return Wide.round(negative, t == INFINITE ? Wide.of(U, 0) : overHypotenuse(rounded(t), t));
    }

    /** The tangent of a folded angle, or if {@code invert} its cotangent. */
    private long tangent(long folded, boolean invert) {
        int first = Math.max(1, -exponent(folded) - 1);
        long a = exponent(folded) == -1 ? digits(folded) * 10 : digits(folded);
        // One hexadecimal digit for each stage's count, the last stage lowest.
        int counts = 0;
        for (int j = first; j <= 6; j++) {
            a = j > first ? a * 10 : a;
            long count = arctangents.divide(a, j);
            a -= count * arctangents.get(j);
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
