package dev.tendigit.core.spi.math.classic;

import static dev.tendigit.core.spi.operation.FunctionSignature.OF_X;
import static dev.tendigit.core.spi.operation.FunctionSignature.OF_Y_AND_X;

import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.FunctionSignature;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Registers;

/**
 * The functions whose digits are the same on every model with this mathematics. Each has a method of its own, which Java
 * compiles to faster code than it does one switch.
 */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
public enum ClassicFunction implements MathFunction {
    DIVIDE(Formula.QUOTIENT, OF_Y_AND_X.fallible().unbounded()) {
        @Override
        public long apply(long y, long x, Registers registers) {
            return ClassicDivision.quo(y, x);
        }
    },
    RECIPROCAL(Formula.RECIPROCAL, OF_X.fallible().unbounded()) {
        @Override
        public long apply(long y, long x, Registers registers) {
            return ClassicDivision.quo(Packed.ONE, x);
        }
    },
    POWER(Formula.POWER_OF_POSITIVE, OF_Y_AND_X.fallible().unbounded()) {
        @Override
        public long apply(long y, long x, Registers registers) {
            return ClassicLogarithms.power(y, x);
        }
    },
    LN(Formula.LN, OF_X.fallible()) {
        @Override
        public long apply(long y, long x, Registers registers) {
            return ClassicLogarithms.ln(x);
        }
    },
    LOG(Formula.LOG, OF_X.fallible()) {
        @Override
        public long apply(long y, long x, Registers registers) {
            return ClassicLogarithms.log(x);
        }
    },
    EXP(Formula.EXP, OF_X.unbounded()) {
        @Override
        public long apply(long y, long x, Registers registers) {
            return ClassicLogarithms.exp(x);
        }
    },
    EXP10(Formula.EXP10, OF_X.unbounded()) {
        @Override
        public long apply(long y, long x, Registers registers) {
            return ClassicLogarithms.exp10(x);
        }
    };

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
}
