package dev.tendigit.games.blackbox;

import dev.tendigit.core.InputException;
import java.util.Locale;
import java.util.Optional;

/** Where a ray goes in or comes out. N and S are numbered left to right, W and E top to bottom. */
public record Port(Side side, int number) {
    /** A side of the box. */
    public enum Side {
        N,
        E,
        S,
        W
    }

    /**
     * Reads {@code W4}, in any letter case.
     *
     * @throws InputException if the text is no port
     */
    public static Port parse(String text) {
        if (!text.matches("(?i)[NESW]\\d{1,3}")) {
            throw new InputException(
                    "a port is N, E, S or W and a number such as W4, unlike " + InputException.quote(text));
        }
        return new Port(
                Side.valueOf(text.substring(0, 1).toUpperCase(Locale.ROOT)), Integer.parseInt(text.substring(1)));
    }

    /** The port at a place just outside a box of this size, if that is one. */
    public static Optional<Port> at(Cell place, int size) {
        boolean inRows = place.row() >= 1 && place.row() <= size;
        boolean inColumns = place.column() >= 1 && place.column() <= size;
        if (inRows == inColumns) {
            return Optional.empty();
        }
        return Optional.of(
                inRows
                        ? new Port(place.column() < 1 ? Side.W : Side.E, place.row())
                        : new Port(place.row() < 1 ? Side.N : Side.S, place.column()));
    }

    /** Its place just outside a box of this size: in row or column 0, or in the one after the last. */
    public Cell place(int size) {
        return switch (side) {
            case N -> new Cell(0, number);
            case E -> new Cell(number, size + 1);
            case S -> new Cell(size + 1, number);
            case W -> new Cell(number, 0);
        };
    }

    @Override
    public String toString() {
        return side.name() + number;
    }
}
