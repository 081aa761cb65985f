package dev.tendigit.formats.internal.rows;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts the rows of a listing that is printed in columns side by side into the order of their steps. */
final class ColumnOrder {
    /** More rows than this in a line are run together, rather than columns. */
    private static final int MOST = 5;

    private final RowRun run;
    private final Words words;
    private final PendingFaults pending;

    private ColumnOrder(RowRun run, Words words, PendingFaults pending) {
        this.run = run;
        this.words = words;
        this.pending = pending;
    }

    static List<Row> inOrder(RowRun run, Words words, PendingFaults pending) {
        if (run.rows().stream().allMatch(row -> words.startsLine(row.from()))) {
            return run.rows();
        }
        return new ColumnOrder(run, words, pending).inOrder();
    }

    private List<Row> inOrder() {
        List<Row> ordered = new ArrayList<>();
        List<List<Row>> table = new ArrayList<>();
        for (Row row : run.rows()) {
            List<Row> line = table.isEmpty() ? List.of() : table.get(table.size() - 1);
            if (!line.isEmpty() && words.line(line.get(line.size() - 1).end() - 1) == words.line(row.from())) {
                line.add(row);
                continue;
            }
            if (!line.isEmpty() && startsAnother(line, row)) {
                if (!run.layout().isNumbered() && table.get(0).size() > 1 && !hasHeads(row) && !row.isLabel()) {
                    pending.note(row.from() - 1, "the columns above this line were read before those below it");
                }
                ordered.addAll(order(table));
                table.clear();
            }
            table.add(new ArrayList<>(List.of(row)));
        }
        ordered.addAll(order(table));
        return ordered;
    }

    private boolean startsAnother(List<Row> line, Row row) {
        if (run.layout().isNumbered()) {
            return row.number() != NumberWords.NONE
                    && row.number() <= line.get(0).number();
        }
        return IntStream.range(words.line(line.get(line.size() - 1).end() - 1) + 1, words.line(row.from()))
                .mapToObj(words::kind)
                .anyMatch(kind -> kind != LineKind.BLANK && kind != LineKind.COMMENT);
    }

    private List<Row> order(List<List<Row>> lines) {
        List<Row> across = lines.stream().flatMap(List::stream).toList();
        if (!run.layout().isNumbered()) {
            return unnumbered(lines, across);
        }
        if (lines.size() == 1) {
            return across;
        }
        List<Row> sorted =
                across.stream().sorted(Comparator.comparingInt(Row::number)).toList();
        return Stream.of(
                        across,
                        downward(lines.stream()
                                .map(line -> line.stream().map(List::of).toList())
                                .toList()),
                        sorted)
                .min(Comparator.comparingLong(this::breaks))
                .orElseThrow();
    }

    private long breaks(List<Row> rows) {
        return IntStream.range(1, rows.size())
                .filter(i -> !rows.get(i - 1).isFollowedBy(rows.get(i).number(), words.lexicon()))
                .count();
    }

    /** With no numbers to go by, only a regular table is read downward. */
    private List<Row> unnumbered(List<List<Row>> lines, List<Row> across) {
        List<List<List<Row>>> table = lines.stream().map(this::cells).toList();
        int width = table.get(0).size();
        List<List<List<Row>>> wide =
                table.stream().filter(line -> line.size() > 1).toList();
        boolean wrapped = across.stream().anyMatch(row -> row.spansLines(words));
        if (table.size() == 1
                || wide.isEmpty()
                || wrapped
                || hasLabelsInMargin(lines)
                || table.stream().filter(line -> line.size() > MOST).count() * 2 >= table.size()) {
            return across;
        }
        long apart = wide.stream()
                .filter(line -> words.isApart(line.get(1).get(0).from()))
                .count();
        int indent = words.indent(across.get(0).from());
        OptionalInt irregular = IntStream.range(1, table.size())
                .filter(i -> table.get(i).size() > table.get(i - 1).size()
                        || table.get(i).size() < width - 1
                        || (table.get(i).size() < width
                                && words.indent(lines.get(i).get(0).from()) > indent + 8))
                .findFirst();
        if (irregular.isPresent() || (wide.size() == 1 && (apart == 0 || table.size() > 2))) {
            if (wide.size() > 1 && run.sharesLines(words)) {
                int at = lines.get(irregular.orElse(0)).get(0).from();
                String cause = "the lines have unequal numbers of steps, so their order is in doubt: ";
                if (2 * apart > wide.size()) {
                    pending.fault(at, cause + "write one step a line");
                } else if (width <= 3) {
                    pending.note(at, cause + "they were read across");
                }
            }
            return across;
        }
        if (apart < wide.size() || wide.size() == 1 || run.layout().isBare()) {
            pending.note(
                    across.get(0).from(),
                    "the steps stand side by side with no numbers: they were read down each column");
        }
        return downward(table);
    }

    /** Labels may stand out to the left of the steps, which are then no second column. */
    private boolean hasLabelsInMargin(List<List<Row>> lines) {
        List<Row> firsts = lines.stream().map(line -> line.get(0)).toList();
        int margin = words.indent(firsts.get(0).from());
        return run.layout().isBare()
                && !firsts.stream().allMatch(Row::isLabel)
                && firsts.stream().allMatch(row -> row.isLabel() == (words.indent(row.from()) <= margin));
    }

    private boolean hasHeads(Row first) {
        return first.from() > 0 && words.kind(words.line(first.from() - 1)) == LineKind.HEADS;
    }

    /** In a bare listing, names with one space between them follow one another. */
    private List<List<Row>> cells(List<Row> line) {
        List<List<Row>> cells = new ArrayList<>();
        for (Row row : line) {
            if (cells.isEmpty() || !run.layout().isBare() || words.isApart(row.from())) {
                cells.add(new ArrayList<>());
            }
            cells.get(cells.size() - 1).add(row);
        }
        return cells;
    }

    private static List<Row> downward(List<List<List<Row>>> table) {
        SortedMap<Integer, List<Row>> columns = new TreeMap<>();
        for (List<List<Row>> line : table) {
            for (int column = 0; column < line.size(); column++) {
                columns.computeIfAbsent(column, none -> new ArrayList<>()).addAll(line.get(column));
            }
        }
        return columns.values().stream().flatMap(List::stream).toList();
    }
}
