package dev.tendigit.core.spi.operation;

/**
 * What a {@link MathFunction} declares of itself. Here X and Y are its operands, wherever those come from.
 *
 * @param writes the registers that it always overwrites, unless it fails
 * @param borrows the registers in which it may leave a working value
 * @param canFail whether some operand is improper
 * @param canLeaveRange whether its result may overflow or underflow
 */
public record FunctionSignature(Places reads, Places writes, Places borrows, boolean canFail, boolean canLeaveRange) {
    public static final FunctionSignature OF_NOTHING =
            new FunctionSignature(Places.NONE, Places.NONE, Places.NONE, false, false);
    public static final FunctionSignature OF_X = OF_NOTHING.reading(Places.X);
    public static final FunctionSignature OF_Y_AND_X = OF_X.reading(Places.Y);

    public FunctionSignature reading(Places more) {
        return new FunctionSignature(reads.and(more), writes, borrows, canFail, canLeaveRange);
    }

    public FunctionSignature writing(Places more) {
        return new FunctionSignature(reads, writes.and(more), borrows, canFail, canLeaveRange);
    }

    public FunctionSignature borrowing(Places more) {
        return new FunctionSignature(reads, writes, borrows.and(more), canFail, canLeaveRange);
    }

    public FunctionSignature fallible() {
        return new FunctionSignature(reads, writes, borrows, true, canLeaveRange);
    }

    public FunctionSignature unbounded() {
        return new FunctionSignature(reads, writes, borrows, canFail, true);
    }
}
