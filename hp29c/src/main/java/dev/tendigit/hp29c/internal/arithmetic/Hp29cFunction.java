package dev.tendigit.hp29c.internal.arithmetic;

import static dev.tendigit.core.spi.operation.FunctionSignature.OF_NOTHING;
import static dev.tendigit.core.spi.operation.FunctionSignature.OF_X;
import static dev.tendigit.core.spi.operation.FunctionSignature.OF_Y_AND_X;

import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.FunctionSignature;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;

/** The functions whose digits are the HP-29C's own. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
public enum Hp29cFunction implements MathFunction {
    DIVIDE(OF_Y_AND_X.fallible().unbounded()),
    RECIPROCAL(OF_X.fallible().unbounded()),
    PERCENT(OF_Y_AND_X.unbounded()),
    POWER(OF_Y_AND_X.fallible().unbounded()),
    LN(OF_X.fallible()),
    LOG(OF_X.fallible()),
    EXP(OF_X.unbounded()),
    EXP10(OF_X.unbounded()),
    SIN(OF_X.reading(Places.ANGLE).unbounded()),
    COS(OF_X.reading(Places.ANGLE).unbounded()),
    TAN(OF_X.reading(Places.ANGLE).unbounded()),
    ASIN(OF_X.reading(Places.ANGLE).fallible().unbounded()),
    ACOS(OF_X.reading(Places.ANGLE).fallible().unbounded()),
    ATAN(OF_X.reading(Places.ANGLE).unbounded()),
    TO_RECTANGULAR(OF_Y_AND_X.reading(Places.ANGLE).unbounded()),
    TO_POLAR(OF_Y_AND_X.reading(Places.ANGLE).unbounded()),
    TO_HMS(OF_X.unbounded()),
    TO_HOURS(OF_X.unbounded()),
    SUM_PLUS(OF_Y_AND_X.reading(Statistics.REGISTERS).writing(Statistics.REGISTERS)),
    SUM_MINUS(OF_Y_AND_X.reading(Statistics.REGISTERS).writing(Statistics.REGISTERS)),
    SUMS(OF_NOTHING.reading(Statistics.FOR_SUMS)),
    MEAN(OF_NOTHING.reading(Statistics.FOR_MEAN).fallible().unbounded()),
    STANDARD_DEVIATION(OF_NOTHING.reading(Statistics.FOR_DEVIATION).fallible().unbounded());

    private final FunctionSignature signature;

    Hp29cFunction(FunctionSignature signature) {
        this.signature = signature;
    }

    @Override
    public FunctionSignature signature() {
        return signature;
    }

    @Override
    public boolean isDivision() {
        return this == DIVIDE;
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
