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
    // A layout's weight is the sum over its rows. Each weight is set against another reading of the same words.
    /** "51 +" as keycode and name outweighs "51 +" as a numbered name, even in sequence. */
    private static final int PROVEN = 7;
    /** "02 2" as keycode and name loses to a numbered name only if the numbers are in sequence. */
    private static final int AGREED_DIGIT = 5;
    /** "14 62 FRAC" with wrong keycodes, or "14 62" alone, outweighs the numbers 14 and 62. */
    private static final int UNPROVEN_CODES = 3;
    /** "STO 1" alone outweighs "STO 1 the sum". */
    private static final int NAME = 2;

    private static final int NAME_BEFORE_PROSE = 1;
    /** What "02" adds after "01". */
    private static final int IN_SEQUENCE = 4;

    private final RowLayout layout;
    private final Words words;
    private final List<Row> rows;
    private final Set<Row> inSequence = new HashSet<>();

    RunFilter(RowLayout layout, List<Row> rows, Words words) {
        this.layout = layout;
        this.words = words;
        this.rows = layout.isNumbered() ? withoutQuotedSteps(rows) : rows;
    }

    /** In "05 GTO 1  back to 02 LBL 1" the comment quotes a step that has a line of its own. */
    private List<Row> withoutQuotedSteps(List<Row> all) {
        Set<Integer> own = new HashSet<>();
        all.stream().filter(row -> words.startsLine(row.from())).forEach(row -> own.add(row.number()));
        boolean oneToALine =
                2L * own.size() > all.stream().map(Row::number).distinct().count();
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

    /** The run, or null if the rows are no listing. */
    @Nullable
    RowRun run() {
        findSequence();
        BitSet kept = new BitSet();
        IntStream.range(0, rows.size()).filter(this::isFirm).forEach(kept::set);
        int least = kept.stream()
                .filter(i -> kept.get(i + 1))
                .map(this::distance)
                .filter(lines -> lines > 0)
                .min()
                .orElse(1);
        int spacing = least > 3 ? 1 : least;
        for (int i = 1; i < rows.size(); i++) {
            kept.set(
                    i, kept.get(i) || (kept.get(i - 1) && distance(i - 1) <= spacing && isKeptForTouching(i, spacing)));
        }
        for (int i = rows.size() - 2; i >= 0; i--) {
            kept.set(i, kept.get(i) || (kept.get(i + 1) && distance(i) <= spacing && isKeptForTouching(i, spacing)));
        }
        List<Row> run = kept.stream()
                .filter(i -> !(layout.isBare() && (isHeading(i) || isTitle(i) || isPageNumber(i, spacing))))
                .mapToObj(rows::get)
                .toList();
        return run.isEmpty() || !isListing(run) ? null : new RowRun(layout, run, spacing, weight(run));
    }

    /** A row follows the one before it or, in columns side by side, the one above it. */
    private void findSequence() {
        Map<Integer, Row> numbered = new HashMap<>();
        for (int i = 0; i < rows.size() && layout.isNumbered(); i++) {
            Row row = rows.get(i);
            boolean follows = i > 0 && rows.get(i - 1).isFollowedBy(row.number(), words.lexicon());
            Row above = follows ? rows.get(i - 1) : numbered.get(row.number() - 1);
            int lines = above == null ? 0 : words.line(row.from()) - words.line(above.from());
            if (above != null && above.isNumberedLike(row) && (follows || lines == 1 || lines == 2)) {
                inSequence.addAll(List.of(above, row));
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

    private boolean isFirm(int index) {
        Row row = rows.get(index);
        if (isAmidProse(index)) {
            return false;
        }
        if (layout.isNumbered()) {
            return inSequence.contains(row) || isFirmOutOfSequence(row);
        }
        return switch (row.evidence()) {
            case SINGLE -> true;
            case AGREED -> row.isProven() || distance(index) <= 2 || distance(index - 1) <= 2;
            case DISAGREED -> isAmongForeignCodes(index);
            case LOOSE, DAMAGED -> false;
        };
    }

    /** "Then key 23 01 STO 1", with no row below it. */
    private boolean isAmidProse(int index) {
        Row row = rows.get(index);
        return !words.startsLine(row.from())
                && distance(index - 1) > 0
                && distance(index) > (layout.isBare() || words.startsLine(row.end()) ? 2 : 1);
    }

    /** "07 RCL 1" and "7 24 01 RCL 1" are steps even alone, unlike "7 RCL 1" and "07 Enter it". */
    private boolean isFirmOutOfSequence(Row row) {
        boolean padded = NumberWords.isPadded(row.stepNumber());
        boolean startsLine = words.startsLine(row.from());
        if (row.isProven()) {
            return padded || row.number() <= 1 || (startsLine && layout.isNumberFirst());
        }
        return padded
                && startsLine
                && row.evidence() != Evidence.DISAGREED
                && (row.evidence() != Evidence.LOOSE || isUnmistakable(row));
    }

    /** Three rows together whose keycodes are all wrong, such as "42 21 LBL A", are another calculator's listing. */
    private boolean isAmongForeignCodes(int index) {
        return distance(index - 1) <= 2
                && distance(index) <= 2
                && isUnmistakable(rows.get(index))
                && rows.subList(index - 1, index + 2).stream().allMatch(row -> row.evidence() == Evidence.DISAGREED);
    }

    /** "STO 1 the sum" is kept beside a firm row. "Enter the sum" is kept only between two. */
    private boolean isKeptForTouching(int index, int spacing) {
        Row row = rows.get(index);
        if (layout.isNumbered() && distance(index - 1) == 0) {
            return row.evidence() == Evidence.AGREED
                    || (row.evidence() != Evidence.LOOSE && NumberWords.isPadded(row.stepNumber()))
                    || (row.evidence() == Evidence.SINGLE && isUnmistakable(row));
        }
        boolean between = distance(index - 1) <= spacing && distance(index) <= spacing;
        boolean sign = !row.keys().matches("\\p{L}+|\\d+") && words.startsLine(row.from());
        return !layout.isBare() || isUnmistakable(row) || between || sign;
    }

    /** "Mean:", or "LBL A:" above "LBL A". */
    private boolean isHeading(int index) {
        Row row = rows.get(index);
        return words.startsLine(row.end()) && lineOf(row).endsWith(":") && (!row.isLabel() || isAboveLabel(index));
    }

    /** "Mean" at the top, or "Divide" between two routines, unless the steps are capitalised so too. */
    private boolean isTitle(int index) {
        Row row = rows.get(index);
        boolean afterRoutine = index == 0 || rows.get(index - 1).keys().endsWith("RTN");
        return (row.from() == 0 || (afterRoutine && isAboveLabel(index) && words.startsLine(row.from())))
                && row.keys().matches("\\p{Lu}\\p{Ll}{2,}")
                && rows.size() > 1
                && rows.stream()
                        .skip(1)
                        .limit(200)
                        .noneMatch(other -> other.keys().matches("(Lbl|Sto|Rcl|Gto|Rtn|Enter)\\b.*"));
    }

    /** "14    HP-65 Games". */
    private boolean isPageNumber(int index, int spacing) {
        Row row = rows.get(index);
        if (rows.size() == 1
                || words.startsLine(row.end())
                || words.startsComment(row.end())
                || !row.keys().matches("\\d+")) {
            return false;
        }
        boolean alone = distance(index - 1) > spacing && distance(index) > spacing;
        return (alone && words.hasProse(row.end(), words.lineEnd(row.from())))
                || (words.startsLine(row.from()) && lineOf(row).matches("(?i).*\\bHP-?\\d.*"));
    }

    private boolean isListing(List<Row> run) {
        boolean padded = run.stream().anyMatch(row -> NumberWords.isPadded(row.stepNumber()));
        if (!layout.isNamed()) {
            return padded || areKeycodes(run);
        }
        if (run.stream().anyMatch(Row::isProven)) {
            return true;
        }
        if (layout.isCoded() && areCodesCounting(run)) {
            return false;
        }
        if (padded) {
            return run.size() > 1 || run.get(0).number() == 1 || isUnmistakable(run.get(0));
        }
        return !layout.isNumbered() || (hasPlainStep(run) && !areDigitsCounting(run));
    }

    /** "15 13 01" and a column that holds "02" are keycodes. "21 24 31" may be a table of results. */
    private boolean areKeycodes(List<Row> run) {
        return run.stream()
                .anyMatch(row -> row.codes().length() > (layout.isNumbered() || run.size() > 3 ? 2 : 5)
                        || (!layout.isNumbered()
                                && run.size() > 3
                                && row.codes().startsWith("0")));
    }

    /** "01 +, 02 2, 03 /": keycodes that prove nothing and only go up are step numbers. */
    private static boolean areCodesCounting(List<Row> run) {
        return run.size() > 1
                && run.get(0).codes().startsWith("0")
                && IntStream.range(1, run.size())
                        .allMatch(i ->
                                run.get(i - 1).keycodes().compareTo(run.get(i).keycodes()) < 0
                                        && run.get(i).evidence() == Evidence.DISAGREED);
    }

    /** "3 STO 1" or "3 +". Instructions for use are numbered too, as in "3 Enter the rate". */
    private boolean hasPlainStep(List<Row> run) {
        return run.stream()
                .anyMatch(row -> isUnmistakable(row)
                        || (row.evidence() == Evidence.SINGLE && row.keys().matches("\\W")));
    }

    /** "LBL 0, 3, 1, 4, 1, 5, RTN", one to a line: a listing's own digits may happen to count upward. */
    private boolean areDigitsCounting(List<Row> run) {
        Row first = run.get(0);
        boolean belowStep = first.from() > 0 && words.kind(words.line(first.from() - 1)) == LineKind.OTHER;
        return run.stream().anyMatch(row -> row.spansLines(words))
                && (!layout.isNumberFirst() || belowStep || (run.size() <= 3 && !first.isLabel()));
    }

    /** "LBL A 2 + STO 1 3 /" has nothing but names, so each counts, and 2 and 3 are no step numbers. */
    private int weight(List<Row> run) {
        int weight = 0;
        int reached = -1;
        boolean runTogether = false;
        for (Row row : run) {
            boolean opens = words.startsLine(row.from()) ? isUnmistakable(row) : row.isLabel() && row.from() > reached;
            reached = row.end();
            runTogether |= layout.isBare() && opens && row.evidence() == Evidence.SINGLE && !words.isApart(row.end());
            weight += runTogether ? Math.max(NAME, weight(row)) : weight(row);
        }
        return weight;
    }

    private int weight(Row row) {
        // In "step 08 12 RTN" the 12 is the next row's number.
        if (layout.isNumbered() && row.isLongNumber() && !words.startsLine(row.end())) {
            return 0;
        }
        int own = switch (row.evidence()) {
            case AGREED -> row.isProven() ? PROVEN : AGREED_DIGIT;
            // "01 31" is a step number and a keycode, rather than the wrong keycode for 31.
            case DISAGREED -> row.isLongNumber() ? 0 : UNPROVEN_CODES;
            // Almost any words are bare names, so only the first in a column counts.
            case SINGLE ->
                !layout.isNamed() ? UNPROVEN_CODES : layout.isBare() && !words.isApart(row.from()) ? 0 : NAME;
            case LOOSE, DAMAGED -> NAME_BEFORE_PROSE;
        };
        // Ties go to a layout that explains the dash of "01 - RTN", to step 1, and to rows that keep to their lines.
        int wrapped = !words.startsLine(row.from()) && row.spansLines(words) ? 1 : 0;
        return own
                - wrapped
                + (layout.marked() ? 1 : 0)
                + (inSequence.contains(row) ? IN_SEQUENCE : row.number() == 1 ? 1 : 0);
    }

    private boolean isAboveLabel(int index) {
        return index + 1 < rows.size() && rows.get(index + 1).isLabel();
    }

    private boolean isUnmistakable(Row row) {
        return row.isUnmistakable(words.lexicon());
    }

    private String lineOf(Row row) {
        return words.textOfLine(words.line(row.from()));
    }
}
