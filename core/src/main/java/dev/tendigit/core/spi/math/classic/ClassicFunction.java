package dev.tendigit.core.spi.math.classic;

import static dev.tendigit.core.spi.operation.FunctionSignature.OF_X;
import static dev.tendigit.core.spi.operation.FunctionSignature.OF_Y_AND_X;

import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.FunctionSignature;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Registers;

/** The functions whose digits are the same on every model with this mathematics. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
public enum ClassicFunction implements MathFunction {
    DIVIDE(Formula.QUOTIENT, OF_Y_AND_X.fallible().unbounded()),
    RECIPROCAL(Formula.RECIPROCAL, OF_X.fallible().unbounded()),
    POWER(Formula.POWER_OF_POSITIVE, OF_Y_AND_X.fallible().unbounded()),
    LN(Formula.LN, OF_X.fallible()),
    LOG(Formula.LOG, OF_X.fallible()),
    EXP(Formula.EXP, OF_X.unbounded()),
    EXP10(Formula.EXP10, OF_X.unbounded());

    private final Formula formula;
    private final FunctionSignature signature;

    ClassicFunction(Formula formula, FunctionSignature signature) {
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
            case DIVIDE -> ClassicDivision.quo(y, x);
            case RECIPROCAL -> ClassicDivision.quo(Packed.ONE, x);
            case POWER -> ClassicLogarithms.power(y, x);
            case LN -> ClassicLogarithms.ln(x);
            case LOG -> ClassicLogarithms.log(x);
            case EXP -> ClassicLogarithms.exp(x);
            case EXP10 -> ClassicLogarithms.exp10(x);
        };
    }
}
