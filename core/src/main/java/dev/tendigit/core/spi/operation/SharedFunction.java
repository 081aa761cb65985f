package dev.tendigit.core.spi.operation;

import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;

/** The functions whose digits are the same on every model. */
public enum SharedFunction implements Function {
    /** For commands that compute nothing: it gives X. */
    NONE,
    ADD,
    SUBTRACT,
    MULTIPLY,
    SQUARE,
    SQUARE_ROOT,
    ABSOLUTE,
    INTEGER_PART,
    FRACTION_PART,
    PLUS_ONE,
    MINUS_ONE;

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
