package dev.tendigit.formats.internal.rows;

import dev.tendigit.formats.internal.rows.Row.Evidence;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Rows of one layout that stand close together.
 *
 * @param spacing how many lines down the next row usually is
 * @param weight how much of the page it explains, and how surely
 */
public record RowRun(RowLayout layout, List<Row> rows, int spacing, int weight) {
    /** The most lines of prose between two rows of a run. */
    private static final int REACH = 3;

    /** The runs that the scanner's rows make, without the rows that only prose happens to resemble. */
    static List<RowRun> of(RowLayout layout, List<Row> rows, Words words, BitSet claimed) {
        List<RowRun> runs = new ArrayList<>();
        List<Row> free = rows.stream()
                .filter(row -> !isClaimed(claimed, words.line(row.from()), words.line(row.end() - 1)))
                .toList();
        for (int from = 0, end; from < free.size(); from = end) {
            end = from + 1;
            while (end < free.size() && areClose(free.get(end - 1), free.get(end), words, claimed)) {
                end++;
            }
            RowRun run = new RunFilter(layout, free.subList(from, end), words).run();
            if (run != null) {
                runs.add(run);
            }
        }
        return runs;
    }

    private static boolean areClose(Row above, Row below, Words words, BitSet claimed) {
        int from = words.line(above.end() - 1);
        int to = words.line(below.from());
        return IntStream.range(from + 1, to)
                                .filter(line -> !words.kind(line).isPassedOver())
                                .limit(REACH + 1)
                                .count()
                        <= REACH
                && !isClaimed(claimed, from, to);
    }

    private static boolean isClaimed(BitSet claimed, int from, int to) {
        return !claimed.get(from, to + 1).isEmpty();
    }

    boolean overlaps(BitSet claimed, Words words) {
        return isClaimed(claimed, firstLine(words), lastLine(words));
    }

    int firstLine(Words words) {
        return words.line(rows.get(0).from());
    }

    int lastLine(Words words) {
        return words.line(rows.get(rows.size() - 1).end() - 1);
    }

    RowRun with(List<Row> changed) {
        return new RowRun(layout, changed, spacing, weight);
    }

    /** Whether rows share lines as a rule: side by side, or run together. */
    public boolean sharesLines(Words words) {
        long within = rows.stream()
                .filter(row -> !words.startsLine(row.from()) && row.evidence() != Evidence.DAMAGED)
                .count();
        return within > 1 && 4 * within > rows.size();
    }
}
