package dev.tendigit.formats.internal.rows;

import static dev.tendigit.core.InputException.quote;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Shares a page out among its runs. Each stretch goes to the layout that explains it best, with all its faults. */
public final class RowRuns {
    private RowRuns() {}

    /** The runs in the order of the page, each with its rows in the order of its steps. */
    public static List<RowRun> find(Words words, PendingFaults pending) {
        BitSet claimed = new BitSet();
        Queue<RowRun> rivals = new PriorityQueue<>(Comparator.comparing(RowRun::weight, Comparator.reverseOrder())
                .thenComparing(run -> run.rows().get(0).from())
                .thenComparing(run -> RowLayout.ALL.indexOf(run.layout())));
        RowLayout.ALL.forEach(
                layout -> rivals.addAll(RowRun.of(layout, RowScanner.rows(words, layout), words, claimed)));
        List<RowRun> runs = new ArrayList<>();
        while (!rivals.isEmpty()) {
            RowRun run = rivals.remove();
            if (run.overlaps(claimed, words)) {
                rivals.addAll(RowRun.of(run.layout(), run.rows(), words, claimed));
                continue;
            }
            refuseTie(run, rivals.peek(), pending);
            RowRun whole = DamagedRows.adopt(run, words, claimed);
            whole.rows().forEach(row -> claimed.set(words.line(row.from()), words.line(row.end() - 1) + 1));
            runs.add(whole);
        }
        runs.sort(Comparator.comparing(run -> run.rows().get(0).from()));
        return runs.stream()
                .map(run -> SideCodes.attach(run, words))
                .map(run -> run.with(ColumnOrder.inOrder(run, words, pending)))
                .toList();
    }

    /** Two layouts that explain the rows equally well must agree on the steps. */
    private static void refuseTie(RowRun run, @Nullable RowRun rival, PendingFaults pending) {
        if (rival == null
                || rival.weight() != run.weight()
                || rival.rows().size() != run.rows().size()) {
            return;
        }
        for (int i = 0; i < run.rows().size(); i++) {
            Row one = run.rows().get(i);
            Row other = rival.rows().get(i);
            if (one.from() == other.from()
                    && !one.keys().equals(other.keys())
                    && !one.keys().isEmpty()
                    && !other.keys().isEmpty()) {
                pending.fault(
                        one.from(),
                        "the step may be " + quote(one.keys()) + " or " + quote(other.keys())
                                + ": start comments with ;");
            }
        }
    }
}
