package dev.tendigit.core.spi.math.wide;

import static dev.tendigit.core.spi.operation.FunctionSignature.OF_X;
import static dev.tendigit.core.spi.operation.FunctionSignature.OF_Y_AND_X;

import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.FunctionSignature;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Registers;

/** The functions whose digits are the same on every model with this mathematics. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
public enum WideFunction implements MathFunction {
    DIVIDE(Formula.QUOTIENT, OF_Y_AND_X.fallible().unbounded()),
    RECIPROCAL(Formula.RECIPROCAL, OF_X.fallible().unbounded()),
    PERCENT(Formula.PERCENT, OF_Y_AND_X.unbounded()),
    POWER(Formula.POWER, OF_Y_AND_X.fallible().unbounded()),
    LN(Formula.LN, OF_X.fallible()),
    LOG(Formula.LOG, OF_X.fallible()),
    EXP(Formula.EXP, OF_X.unbounded()),
    EXP10(Formula.EXP10, OF_X.unbounded()),
    TO_HMS(Formula.TO_HMS, OF_X.unbounded()),
    TO_HOURS(Formula.TO_HOURS, OF_X.unbounded());

    private final Formula formula;
    private final FunctionSignature signature;

    WideFunction(Formula formula, FunctionSignature signature) {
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
            case POWER -> WideLogarithms.power(y, x);
            case LN -> WideLogarithms.ln(x);
            case LOG -> WideLogarithms.log(x);
            case EXP -> WideLogarithms.exp(x);
            case EXP10 -> WideLogarithms.exp10(x);
            case TO_HMS -> WideHours.toMinutesAndSeconds(x);
            case TO_HOURS -> WideHours.toDecimal(x);
        };
    }
}
