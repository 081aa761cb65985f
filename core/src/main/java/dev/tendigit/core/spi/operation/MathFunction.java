package dev.tendigit.core.spi.operation;

/** How a result comes about, on {@link Packed} numbers. */
public interface MathFunction {
    /**
     * The result, rounded but not limited, or {@link Packed#ERROR}. If that is out of range, applying the function again
     * to the same operands must leave the registers as they are: a fast path hands such a step back.
     */
    long apply(long y, long x, Registers registers);

    /** What it works on, and what can go wrong. */
    FunctionSignature signature();

    /** What it works out. */
    default Formula formula() {
        return Formula.OTHER;
    }
}
