package dev.tendigit.core.spi.operation;

/**
 * What a {@link Function} declares of itself. Here X and Y are its operands, wherever those come from.
 *
 * @param writes the registers that it always overwrites, unless it fails
 * @param borrows the registers in which it may leave a working value
 * @param canFail whether some operand is improper
 * @param canLeaveRange whether its result may overflow or underflow
 */
public record Signature(Places reads, Places writes, Places borrows, boolean canFail, boolean canLeaveRange) {
    public static final Signature OF_NOTHING = new Signature(Places.NONE, Places.NONE, Places.NONE, false, false);
    public static final Signature OF_X = OF_NOTHING.reading(Places.X);
    public static final Signature OF_Y_AND_X = OF_X.reading(Places.Y);

    public Signature reading(Places more) {
        return new Signature(reads.and(more), writes, borrows, canFail, canLeaveRange);
    }

    public Signature writing(Places more) {
        return new Signature(reads, writes.and(more), borrows, canFail, canLeaveRange);
    }

    public Signature borrowing(Places more) {
        return new Signature(reads, writes, borrows.and(more), canFail, canLeaveRange);
    }

    public Signature fallible() {
        return new Signature(reads, writes, borrows, true, canLeaveRange);
    }

    public Signature unbounded() {
        return new Signature(reads, writes, borrows, canFail, true);
    }
}
