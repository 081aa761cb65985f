package dev.tendigit.hp67.internal;

import static dev.tendigit.core.spi.operation.FunctionSignature.OF_X;
import static dev.tendigit.core.spi.operation.FunctionSignature.OF_Y_AND_X;

import dev.tendigit.core.spi.math.wide.Wide;
import dev.tendigit.core.spi.math.wide.WideFunction;
import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.FunctionSignature;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;

/** The functions that the HP-29C lacks. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
enum Hp67Function implements MathFunction {
    FACTORIAL(Formula.FACTORIAL, OF_X.fallible().unbounded()),
    PERCENT_CHANGE(Formula.PERCENT_CHANGE, OF_Y_AND_X.fallible().unbounded()),
    HMS_SUM(Formula.HMS_SUM, OF_Y_AND_X.unbounded()),
    TO_RADIANS(Formula.DEGREES_TO_RADIANS, OF_X.unbounded()),
    TO_DEGREES(Formula.RADIANS_TO_DEGREES, OF_X.unbounded()),
    ROUND(Formula.ROUNDED, OF_X.reading(Places.FORMAT));

    private static final int LARGEST_FACTORIAL = 69;

    private final Formula formula;
    private final FunctionSignature signature;

    Hp67Function(Formula formula, FunctionSignature signature) {
        this.formula = formula;
        this.signature = signature;
    }

    @Override
    public Formula formula() {
        return formula;
    }

    @Override
    public FunctionSignature signature() {
        return signature;
    }

    @Override
    public long apply(long y, long x, Registers registers) {
        return switch (this) {
            case FACTORIAL -> factorial(x);
            case PERCENT_CHANGE -> Wide.divide(Packed.scaled(Arithmetic.subtract(x, y), 2), y);
            case HMS_SUM -> hmsSum(y, x, registers);
            case TO_RADIANS -> scaled(x, Wide.QUARTER_PI, Wide.FORTY_FIVE, -2);
            case TO_DEGREES -> scaled(x, Wide.FORTY_FIVE, Wide.QUARTER_PI, 2);
            case ROUND -> Hp67Display.INSTANCE.rounded(x, registers.format);
        };
    }

    /** How many factors N! multiplies together; none if it overflows at once or fails. */
    static int factors(long x) {
        boolean counted = x >= Packed.ZERO && x <= Packed.round(LARGEST_FACTORIAL, 0) && Arithmetic.isInteger(x);
        return counted ? (int) Packed.fixed(x, 0) : 0;
    }

    /** Seventeen digits are carried, which is enough to round every factorial in range correctly. */
    private static long factorial(long x) {
        if (x < Packed.ZERO || !Arithmetic.isInteger(x)) {
            return Packed.ERROR;
        }
        if (x > Packed.round(LARGEST_FACTORIAL, 0)) {
            return Packed.OVERFLOW;
        }
        long product = 1;
        int power = 0;
        for (int factor = factors(x); factor > 1; factor--) {
            for (product *= factor; product >= PowersOfTen.of(17); product /= 10) {
                power++;
            }
        }
        return Packed.round(product, power);
    }

    private static long hmsSum(long y, long x, Registers registers) {
        long hours = Arithmetic.add(
                WideFunction.TO_HOURS.apply(y, y, registers), WideFunction.TO_HOURS.apply(y, x, registers));
        return Packed.overflows(hours) ? hours : WideFunction.TO_HMS.apply(y, Packed.limit(hours), registers);
    }

    /** x·10^power, divided by the digits {@code over} and then multiplied by the digits {@code times}. */
    private static long scaled(long x, long times, long over, int power) {
        long share = Wide.over(Wide.widened(x), over, Packed.exponent(x) + power);
        return Wide.round(x < 0, Wide.prod(Wide.digits(share), times), Wide.exponent(share));
    }
}
