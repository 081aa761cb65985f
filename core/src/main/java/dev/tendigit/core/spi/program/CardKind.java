package dev.tendigit.core.spi.program;

import java.util.Locale;

/** What a file holds, on a model whose cards have two sides and may carry data. */
public enum CardKind {
    /** A whole program, which is what every file of any other model holds. */
    PROGRAM(false, 0),
    PROGRAM_SIDE_1(false, 1),
    PROGRAM_SIDE_2(false, 2),
    /** All the registers; those that the file leaves out are zero. */
    DATA(true, 0),
    DATA_SIDE_1(true, 1),
    DATA_SIDE_2(true, 2),
    /** A side that has never been written. */
    BLANK(false, 0);

    /** The {@link #side} of a card that is complete. */
    public static final int WHOLE = 0;

    private final boolean data;
    private final int side;

    CardKind(boolean data, int side) {
        this.data = data;
        this.side = side;
    }

    public static CardKind of(boolean data, int side) {
        return values()[(data ? DATA : PROGRAM).ordinal() + side];
    }

    public boolean isData() {
        return data;
    }

    /** 1, 2 or {@link #WHOLE}. */
    public int side() {
        return side;
    }

    /** As a listing writes it, such as {@code data side 2}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
