package dev.tendigit.hp29c.internal.arithmetic;

import static dev.tendigit.core.spi.operation.FunctionSignature.OF_NOTHING;
import static dev.tendigit.core.spi.operation.FunctionSignature.OF_X;
import static dev.tendigit.core.spi.operation.FunctionSignature.OF_Y_AND_X;

import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.FunctionSignature;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;

/** The functions whose digits are the HP-29C's own. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
public enum Hp29cFunction implements MathFunction {
    DIVIDE(Formula.QUOTIENT, OF_Y_AND_X.fallible().unbounded()),
    RECIPROCAL(Formula.RECIPROCAL, OF_X.fallible().unbounded()),
    PERCENT(Formula.PERCENT, OF_Y_AND_X.unbounded()),
    POWER(Formula.POWER, OF_Y_AND_X.fallible().unbounded()),
    LN(Formula.LN, OF_X.fallible()),
    LOG(Formula.LOG, OF_X.fallible()),
    EXP(Formula.EXP, OF_X.unbounded()),
    EXP10(Formula.EXP10, OF_X.unbounded()),
    SIN(Formula.SIN, OF_X.reading(Places.ANGLE).unbounded()),
    COS(Formula.COS, OF_X.reading(Places.ANGLE).unbounded()),
    TAN(Formula.TAN, OF_X.reading(Places.ANGLE).unbounded()),
    ASIN(Formula.ASIN, OF_X.reading(Places.ANGLE).fallible().unbounded()),
    ACOS(Formula.ACOS, OF_X.reading(Places.ANGLE).fallible().unbounded()),
    ATAN(Formula.ATAN, OF_X.reading(Places.ANGLE).unbounded()),
    TO_RECTANGULAR(Formula.TO_RECTANGULAR, OF_Y_AND_X.reading(Places.ANGLE).unbounded()),
    TO_POLAR(Formula.TO_POLAR, OF_Y_AND_X.reading(Places.ANGLE).unbounded()),
    TO_HMS(Formula.TO_HMS, OF_X.unbounded()),
    TO_HOURS(Formula.TO_HOURS, OF_X.unbounded()),
    SUM_PLUS(Formula.SIGMA_PLUS, OF_Y_AND_X.reading(Statistics.REGISTERS).writing(Statistics.REGISTERS)),
    SUM_MINUS(Formula.SIGMA_MINUS, OF_Y_AND_X.reading(Statistics.REGISTERS).writing(Statistics.REGISTERS)),
    SUMS(Formula.SUMS, OF_NOTHING.reading(Statistics.FOR_SUMS)),
    MEAN(Formula.MEANS, OF_NOTHING.reading(Statistics.FOR_MEAN).fallible().unbounded()),
    STANDARD_DEVIATION(
            Formula.DEVIATIONS,
            OF_NOTHING.reading(Statistics.FOR_DEVIATION).fallible().unbounded());

    private final Formula formula;
    private final FunctionSignature signature;

    Hp29cFunction(Formula formula, FunctionSignature signature) {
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
            case DIVIDE -> Wide.divide(y, x);
            case RECIPROCAL -> Wide.divide(Packed.ONE, x);
            case PERCENT -> Arithmetic.multiply(Packed.scaled(y, -2), x);
            case POWER -> Logarithms.power(y, x);
            case LN -> Logarithms.ln(x);
            case LOG -> Logarithms.log(x);
            case EXP -> Logarithms.exp(x);
            case EXP10 -> Logarithms.exp10(x);
            case SIN -> Trigonometry.sin(x, registers.angle);
            case COS -> Trigonometry.cos(x, registers.angle);
            case TAN -> Trigonometry.tan(x, registers.angle);
            case ASIN -> InverseTrigonometry.asin(x, registers.angle);
            case ACOS -> InverseTrigonometry.acos(x, registers.angle);
            case ATAN -> InverseTrigonometry.atan(x, registers.angle);
            case TO_RECTANGULAR -> Trigonometry.toRectangular(y, x, registers);
            case TO_POLAR -> InverseTrigonometry.toPolar(y, x, registers);
            case TO_HMS -> Hours.toMinutesAndSeconds(x);
            case TO_HOURS -> Hours.toDecimal(x);
            case SUM_PLUS, SUM_MINUS -> Statistics.accumulate(registers.storage, y, x, this == SUM_MINUS);
            case SUMS -> Statistics.sums(registers);
            case MEAN -> Statistics.mean(registers);
            case STANDARD_DEVIATION -> Statistics.standardDeviation(registers);
        };
    }
}
