package dev.tendigit.games.blackbox;

import dev.tendigit.core.InputException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A cell of the box, counted from 1 at the top left. Written {@code row,column}. */
public record Cell(int row, int column) implements Comparable<Cell> {
    private static final Pattern WRITTEN = Pattern.compile("\\s*(\\d{1,3})\\s*[, ]\\s*(\\d{1,3})\\s*");

    /**
     * Reads {@code 3,2}.
     *
     * @throws InputException if the text is no cell
     */
    public static Cell parse(String text) {
        Matcher cell = WRITTEN.matcher(text);
        if (text.length() > 40 || !cell.matches()) {
            throw new InputException("a cell is row,column such as 3,2, unlike " + InputException.quote(text));
        }
        return new Cell(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)));
    }

    @Override
    public int compareTo(Cell other) {
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }

    @Override
    public String toString() {
        return row + "," + column;
    }
}
