package dev.tendigit.formats.internal.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The columns that a listing's rows repeat. Every order of them is tried: none is looked up.
 *
 * @param marked whether a dash or the like stands between the columns. With keycodes such a mark may always be there,
 *     since they tell it from the step of that name.
 */
public record RowLayout(List<Column> columns, boolean marked) {
    /** What a row may have before its comment. */
    public enum Column {
        NUMBER,
        CODES,
        KEYS
    }

    /** The usual orders come first, and win a tie. */
    static final List<RowLayout> ALL = all();

    private static List<RowLayout> all() {
        List<List<Column>> orders = new ArrayList<>(List.of(List.of()));
        List<RowLayout> layouts = new ArrayList<>();
        for (int i = 0; i < orders.size(); i++) {
            for (Column next : Column.values()) {
                if (!orders.get(i).contains(next)) {
                    orders.add(Stream.concat(orders.get(i).stream(), Stream.of(next))
                            .toList());
                }
            }
            RowLayout layout = new RowLayout(orders.get(i), false);
            if (layout.isCoded() || layout.isNamed()) {
                layouts.add(layout);
            }
            if (layout.isNumbered() && layout.isNamed() && !layout.isCoded()) {
                layouts.add(new RowLayout(orders.get(i), true));
            }
        }
        return List.copyOf(layouts);
    }

    public boolean isNumbered() {
        return columns.contains(Column.NUMBER);
    }

    public boolean isNumberFirst() {
        return columns.get(0) == Column.NUMBER;
    }

    public boolean isCoded() {
        return columns.contains(Column.CODES);
    }

    public boolean isNamed() {
        return columns.contains(Column.KEYS);
    }

    /** Names and nothing else, so that nothing checks them. */
    public boolean isBare() {
        return !isNumbered() && !isCoded();
    }
}
