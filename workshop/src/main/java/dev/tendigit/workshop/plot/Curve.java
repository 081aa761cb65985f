package dev.tendigit.workshop.plot;

import java.util.Collection;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Points in any order. Once there are more than a picture can show, neighbours are merged into columns. */
final class Curve {
    private static final int MOST_COLUMNS = 4_000;

    private SortedMap<Double, Column> columns = new TreeMap<>();
    private double width;
    private Span across = Span.NONE;
    private Span upward = Span.NONE;

    /**
     * The points at one place, or close to it. A spike or a gap outlives any merging.
     *
     * @param results from the least to the greatest
     */
    record Column(double at, Span results, boolean hasGap) {
        Column and(Column other) {
            return new Column(at, results.and(other.results), hasGap || other.hasGap);
        }
    }

    void add(double at, double result) {
        Span results = Double.isNaN(result) ? Span.NONE : new Span(result, result);
        across = across.and(new Span(at, at));
        upward = upward.and(results);
        put(new Column(at, results, results.isEmpty()));
        if (columns.size() > MOST_COLUMNS) {
            width = Math.max(2 * width, across.length() / (MOST_COLUMNS / 2.0));
            Collection<Column> fine = columns.values();
            columns = new TreeMap<>();
            fine.forEach(this::put);
        }
    }

    private void put(Column column) {
        columns.merge(width == 0 ? column.at() : Math.floor(column.at() / width), column, Column::and);
    }

    /** From left to right. */
    List<Column> columns() {
        return List.copyOf(columns.values());
    }

    Span across() {
        return across;
    }

    Span upward() {
        return upward;
    }
}
