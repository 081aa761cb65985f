package dev.tendigit.formats.internal.posted;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One section of a page. */
record Table(String heading, List<Column> columns, List<List<String>> rows) {
    /** The heading of the table of steps. */
    static final String PROGRAM = "Program";

    /** Stands for the number in a row of that table which is a line of comment. Empty cells would not survive copying. */
    static final String REMARK = ";";

    /** What a column holds, which decides how it is set. */
    enum Kind {
        TEXT,
        /** Sentences, which may be wrapped. */
        PROSE,
        /** Keys to press, each in brackets, and numbers to type. */
        KEYSTROKES,
        /** What the display shows, or a step's keys. */
        FIXED_WIDTH,
        KEYCODES
    }

    record Column(String title, Kind kind) {}

    /** The same table without the columns that are empty in every row. */
    Table withoutEmptyColumns() {
        int[] kept = IntStream.range(0, columns.size())
                .filter(column -> rows.stream().anyMatch(row -> !row.get(column).isEmpty()))
                .toArray();
        return new Table(
                heading,
                Arrays.stream(kept).mapToObj(columns::get).toList(),
                rows.stream()
                        .map(row -> Arrays.stream(kept).mapToObj(row::get).toList())
                        .toList());
    }
}
