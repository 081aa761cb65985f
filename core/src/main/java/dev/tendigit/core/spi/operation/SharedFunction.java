package dev.tendigit.core.spi.operation;

import static dev.tendigit.core.spi.operation.FunctionSignature.OF_X;
import static dev.tendigit.core.spi.operation.FunctionSignature.OF_Y_AND_X;

import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;

/** The functions whose digits are the same on every model. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
public enum SharedFunction implements MathFunction {
    /** For operations that compute nothing: it gives X. */
    NONE(OF_X),
    ADD(Formula.SUM, OF_Y_AND_X.unbounded()),
    SUBTRACT(Formula.DIFFERENCE, OF_Y_AND_X.unbounded()),
    MULTIPLY(Formula.PRODUCT, OF_Y_AND_X.unbounded()),
    SQUARE(Formula.SQUARE, OF_X.unbounded()),
    SQUARE_ROOT(Formula.SQUARE_ROOT, OF_X.fallible()),
    ABSOLUTE(Formula.ABSOLUTE, OF_X),
    INTEGER_PART(Formula.INTEGER_PART, OF_X),
    FRACTION_PART(Formula.FRACTION_PART, OF_X),
    PLUS_ONE(OF_X),
    MINUS_ONE(OF_X);

    private final Formula formula;
    private final FunctionSignature signature;

    SharedFunction(FunctionSignature signature) {
        this(Formula.OTHER, signature);
    }

    SharedFunction(Formula formula, FunctionSignature signature) {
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
            case NONE -> x;
            case ADD -> Arithmetic.add(y, x);
            case SUBTRACT -> Arithmetic.subtract(y, x);
            case MULTIPLY -> Arithmetic.multiply(y, x);
            case SQUARE -> Arithmetic.multiply(x, x);
            case SQUARE_ROOT -> Arithmetic.squareRoot(x);
            case ABSOLUTE -> Math.abs(x);
            case INTEGER_PART -> Arithmetic.integerPart(x);
            case FRACTION_PART -> Arithmetic.fractionPart(x);
            case PLUS_ONE -> Arithmetic.add(x, Packed.ONE);
            case MINUS_ONE -> Arithmetic.subtract(x, Packed.ONE);
        };
    }
}
