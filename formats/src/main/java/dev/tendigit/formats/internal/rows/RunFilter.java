package dev.tendigit.formats.internal.rows;

import dev.tendigit.formats.internal.rows.Row.Evidence;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps the rows that are firm or touch one that is, and weighs them. Any page has lines that only look like a step. */
final class RunFilter {
    /** What a step number in sequence adds to a row's weight. */
    private static final int IN_SEQUENCE = 4;

    private final RowLayout layout;
    private final Words words;
    private final List<Row> rows;
    private final Map<Integer, Row> numbered = new HashMap<>();
    private final Set<Row> inSequence = new HashSet<>();

    RunFilter(RowLayout layout, List<Row> rows, Words words) {
        this.layout = layout;
        this.words = words;
        this.rows = layout.isNumbered() ? withoutQuotedSteps(rows) : rows;
    }

    /** A comment may quote a step that has a line of its own. */
    private List<Row> withoutQuotedSteps(List<Row> all) {
        Set<Integer> own = new HashSet<>();
        all.stream().filter(row -> words.startsLine(row.from())).forEach(row -> own.add(row.number()));
        boolean oneToALine =
                2L * own.size() >= all.stream().map(Row::number).distinct().count() + 1
                        || all.stream().noneMatch(row -> !words.startsLine(row.from()) && !own.contains(row.number()));
        boolean restarts = all.stream().filter(row -> row.number() == 1).count() > 1;
        List<Row> kept = new ArrayList<>();
        for (Row row : all) {
            boolean inComment =
                    !kept.isEmpty() && words.line(kept.get(kept.size() - 1).end() - 1) == words.line(row.from());
            if (!(inComment && own.contains(row.number()) && oneToALine && !restarts)) {
                kept.add(row);
            }
        }
        return kept;
    }

    @Nullable
    RowRun sift() {
        findSequence();
        BitSet kept = new BitSet();
        IntStream.range(0, rows.size()).filter(this::isFirm).forEach(kept::set);
        if (kept.isEmpty()) {
            return null;
        }
        int spacing = spacing(kept);
        for (int i = 1; i < rows.size(); i++) {
            kept.set(i, kept.get(i) || (kept.get(i - 1) && distance(i - 1) <= spacing && mayLean(i, spacing)));
        }
        for (int i = rows.size() - 2; i >= 0; i--) {
            kept.set(i, kept.get(i) || (kept.get(i + 1) && distance(i) <= spacing && mayLean(i, spacing)));
        }
        List<Row> run = kept.stream()
                .filter(i -> !isPageFurniture(i, spacing))
                .mapToObj(rows::get)
                .toList();
        return run.isEmpty() || !isListing(run)
                ? null
                : new RowRun(
                        layout,
                        run,
                        spacing,
                        run.stream().mapToInt(this::weight).sum());
    }

    private void findSequence() {
        for (int i = 0; i < rows.size() && layout.isNumbered(); i++) {
            Row row = rows.get(i);
            Row above = i > 0 && rows.get(i - 1).isFollowedBy(row.number(), words.lexicon())
                    ? rows.get(i - 1)
                    : numbered.get(row.number() - 1);
            if (above != null
                    && above.isNumberedLike(row)
                    && (above.equals(rows.get(i - 1))
                            || (words.line(row.from()) - words.line(above.from()) <= 2
                                    && words.line(row.from()) != words.line(above.from())))) {
                inSequence.add(row);
                inSequence.add(above);
            }
            numbered.put(row.number(), row);
        }
    }

    /** How many lines lie from this row down to the next. */
    private int distance(int index) {
        return index < 0 || index + 1 >= rows.size()
                ? Integer.MAX_VALUE
                : words.line(rows.get(index + 1).from())
                        - words.line(rows.get(index).end() - 1);
    }

    private int spacing(BitSet firm) {
        return firm.stream()
                .filter(i -> firm.get(i + 1))
                .map(this::distance)
                .filter(distance -> distance > 0)
                .min()
                .stream()
                .map(least -> least > 3 ? 1 : least)
                .findFirst()
                .orElse(1);
    }

    private boolean isFirm(int index) {
        Row row = rows.get(index);
        boolean amidProse = !words.startsLine(row.from()) && distance(index - 1) > 0;
        if (amidProse && distance(index) > (layout.isBare() || words.startsLine(row.end()) ? 2 : 1)) {
            return false;
        }
        if (layout.isNumbered()) {
            return inSequence.contains(row)
                    || (row.isProven() && row.number() <= 1)
                    || (NumberWords.isPadded(row.stepNumber())
                            && (row.isProven()
                                    || (words.startsLine(row.from())
                                            && row.evidence() != Evidence.DISAGREED
                                            && (row.evidence() != Evidence.LOOSE
                                                    || row.isUnmistakable(words.lexicon())))))
                    || (row.isProven()
                            && layout.columns().get(0) == RowLayout.Column.NUMBER
                            && words.startsLine(row.from()));
        }
        if (row.evidence() == Evidence.DISAGREED) {
            // Three in a row are another calculator's listing.
            return distance(index - 1) <= 2
                    && distance(index) <= 2
                    && row.isUnmistakable(words.lexicon())
                    && rows.get(index - 1).evidence() == Evidence.DISAGREED
                    && rows.get(index + 1).evidence() == Evidence.DISAGREED;
        }
        return row.evidence() == Evidence.SINGLE
                || row.isProven()
                || (row.evidence() == Evidence.AGREED && (distance(index) <= 2 || distance(index - 1) <= 2));
    }

    /** Whether a row that is not firm is kept for touching one. A sentence may start with "Enter" or "A". */
    private boolean mayLean(int index, int spacing) {
        Row row = rows.get(index);
        if (layout.isNumbered() && distance(index - 1) == 0 && !inSequence.contains(row)) {
            return row.evidence() == Evidence.AGREED
                    || (row.evidence() != Evidence.LOOSE && NumberWords.isPadded(row.stepNumber()))
                    || (row.evidence() == Evidence.SINGLE && row.isUnmistakable(words.lexicon()));
        }
        return !layout.isBare()
                || row.isUnmistakable(words.lexicon())
                || (distance(index - 1) <= spacing && distance(index) <= spacing)
                || (!row.keys().matches("\\p{L}+|\\d+") && words.startsLine(row.from()));
    }

    /** A title may be "Mean", a heading "LBL A:", and a page's header may start with its number. */
    private boolean isPageFurniture(int index, int spacing) {
        Row row = rows.get(index);
        if (!layout.isBare()) {
            return false;
        }
        String line = words.lines().get(words.line(row.from())).text().strip();
        boolean aboveLabel = index + 1 < rows.size() && rows.get(index + 1).isLabel();
        if (line.endsWith(":") && words.startsLine(row.end())) {
            return !row.isLabel() || aboveLabel;
        }
        if (row.keys().matches("\\p{Lu}\\p{Ll}{2,}")
                && words.startsLine(row.from())
                && (row.from() == 0 || (index == 0 && aboveLabel))) {
            return rows.size() > 1
                    && rows.stream()
                            .skip(1)
                            .limit(200)
                            .noneMatch(other -> other.keys().matches("(Lbl|Sto|Rcl|Gto|Rtn|Enter)\\b.*"));
        }
        boolean alone = distance(index - 1) > spacing && distance(index) > spacing;
        return rows.size() > 1
                && row.keys().matches("\\d+")
                && !words.startsLine(row.end())
                && !words.startsComment(row.end())
                && ((alone && words.hasProse(row.end(), words.lineEnd(row.from())))
                        || line.matches("(?i).*\\bHP-?\\d.*"));
    }

    /** Instructions for use are numbered too, and tables of results have numbers that are keycodes. */
    private boolean isListing(List<Row> run) {
        boolean padded = run.stream().anyMatch(row -> NumberWords.isPadded(row.stepNumber()));
        if (layout.isCoded() && layout.isNamed() && areCodesCounting(run)) {
            return false;
        }
        if (!layout.isNamed()) {
            return padded
                    || (!layout.isNumbered()
                            && run.size() > 3
                            && run.stream()
                                    .anyMatch(row -> row.codes().startsWith("0")
                                            || row.codes().length() > 2))
                    || run.stream()
                            .anyMatch(row -> row.codes().length() > 2
                                    && (layout.isNumbered() || row.codes().length() > 5));
        }
        if (!layout.isNumbered() || run.stream().anyMatch(Row::isProven)) {
            return true;
        }
        if (padded) {
            return run.size() > 1 || run.get(0).number() == 1 || run.get(0).isUnmistakable(words.lexicon());
        }
        // A bare listing's own numbers may happen to count upward.
        boolean stacked = run.stream().anyMatch(row -> row.spansLines(words));
        return (!stacked || run.size() > 3 || run.get(0).isLabel())
                && run.stream()
                        .anyMatch(row -> row.isUnmistakable(words.lexicon())
                                || (row.evidence() == Evidence.SINGLE
                                        && row.keys().matches("\\W")));
    }

    /** Keycodes that prove nothing and only ever go up are step numbers. */
    private static boolean areCodesCounting(List<Row> run) {
        return run.size() > 1
                && run.stream().noneMatch(Row::isProven)
                && run.get(0).codes().startsWith("0")
                && IntStream.range(1, run.size())
                        .allMatch(i ->
                                run.get(i - 1).keycodes().compareTo(run.get(i).keycodes()) < 0
                                        && run.get(i).evidence() == Evidence.DISAGREED);
    }

    /** Two columns that agree outweigh whatever else their words might be. */
    private int weight(Row row) {
        int own = switch (row.evidence()) {
            case AGREED -> row.isProven() ? 7 : 5;
            case DISAGREED -> 3;
            case SINGLE -> !layout.isNamed() ? 3 : layout.isBare() && !words.isApart(row.from()) ? 0 : 2;
            case LOOSE, DAMAGED -> 1;
        };
        if (layout.isNumbered() && row.isLongNumber() && !words.startsLine(row.end())) {
            return 0;
        }
        boolean wrapped = !words.startsLine(row.from()) && row.spansLines(words);
        return own
                - (wrapped ? 1 : 0)
                + (layout.marked() ? 1 : 0)
                + (inSequence.contains(row) ? IN_SEQUENCE : row.number() == 1 ? 1 : 0);
    }
}
