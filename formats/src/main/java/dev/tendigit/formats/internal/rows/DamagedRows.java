package dev.tendigit.formats.internal.rows;

import static java.util.Objects.requireNonNull;

import dev.tendigit.formats.internal.rows.RowLayout.Column;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the words in and beside a run that stand where a row belongs, and makes them rows, so that they are faults. */
final class DamagedRows {
    private static final int MOST_WORDS = 12;

    private final RowRun run;
    private final RowLayout layout;
    private final Words words;
    private final BitSet claimed;
    private final boolean shared;
    private final Set<Integer> numbers = new HashSet<>();
    private final List<Row> rows = new ArrayList<>();

    private DamagedRows(RowRun run, Words words, BitSet claimed) {
        this.run = run;
        this.words = words;
        this.claimed = claimed;
        layout = run.layout();
        shared = run.sharesLines(words);
        run.rows().forEach(row -> numbers.add(row.number()));
    }

    static RowRun adopt(RowRun run, Words words, BitSet claimed) {
        DamagedRows damage = new DamagedRows(run, words, claimed);
        for (int i = 0; i <= run.rows().size(); i++) {
            damage.between(
                    i == 0 ? null : run.rows().get(i - 1),
                    i == run.rows().size() ? null : run.rows().get(i));
        }
        damage.rows.addAll(run.rows());
        damage.rows.sort(Comparator.comparingInt(Row::from));
        return run.with(damage.rows);
    }

    /** Works outward from each of the two rows, for as long as the lines are damaged rows. */
    private void between(@Nullable Row above, @Nullable Row below) {
        int top = above == null ? -1 : words.line(above.end() - 1);
        int bottom = below == null ? words.lines().size() : words.line(below.from());
        if (above != null) {
            beside(
                    above.end(),
                    below != null && top == bottom ? below.from() : words.lineEnd(above.end() - 1),
                    above,
                    below);
            top = outward(top, bottom, 1, above, below);
        }
        if (below != null && top != bottom) {
            int first = words.first(bottom);
            beside(above == null ? afterProse(first, below.from()) : first, below.from(), above, below);
            outward(bottom, top, -1, above, below);
        }
    }

    private int afterProse(int from, int end) {
        int at = end;
        while (at > from
                && end - at < MOST_WORDS
                && !words.lexicon().isOrdinary(words.text(at - 1))
                && !Lexicon.isColumnHead(words.text(at - 1))) {
            at--;
        }
        return at;
    }

    /** Gives the last line that was adopted. */
    private int outward(int from, int limit, int direction, @Nullable Row above, @Nullable Row below) {
        int adopted = from;
        int blanks = 0;
        int passed = 0;
        for (int line = from + direction;
                (limit - line) * direction > 0 && !claimed.get(line) && passed < 3;
                line += direction) {
            LineKind kind = words.kind(line);
            if (kind == LineKind.END || kind == LineKind.LEGEND || kind == LineKind.EDGE) {
                break;
            }
            if (kind.isPassedOver()) {
                blanks += kind == LineKind.BLANK ? 1 : 0;
            } else if (isRow(words.first(line), blanks < run.spacing() && passed == 0, above, below)) {
                add(words.first(line), words.first(line + 1));
                adopted = line;
                blanks = passed = 0;
            } else {
                passed++;
            }
        }
        return adopted;
    }

    private boolean isRow(int first, boolean touches, @Nullable Row above, @Nullable Row below) {
        int end = words.beforeComment(first, Math.min(words.lineEnd(first), first + MOST_WORDS));
        boolean prose = words.kind(words.line(first)) == LineKind.PROSE;
        OperationName name = words.nameAt(first, end);
        if (layout.isNumbered()) {
            int due = Words.find(
                    first,
                    layout.isNumberFirst() ? Math.min(end, first + 1) : end,
                    at -> isDue(words.text(at), above, below));
            // "04 FOO", where step 4 is missing.
            if (due >= 0) {
                return NumberWords.isPadded(words.text(due))
                        || (touches && !shared)
                        || (above != null && below != null && isHole(above, below));
            }
            // "RCL 1" or "O4x RCL 1", where a step is missing.
            boolean stepLike = name != null
                    ? !prose && !name.number()
                    : words.text(first).matches(".{0,3}\\d.*") && words.isStepAt(first + 1, end);
            return touches && isHole(above, below) && !shared && (stepLike || (!prose && below != null));
        }
        Row beside = requireNonNull(above == null ? below : above);
        boolean wrappedComment =
                !shared && words.startsLine(beside.from()) && words.indent(first) > words.indent(beside.from()) + 8;
        if (!touches || wrappedComment) {
            return false;
        }
        if (prose && layout.isCoded() && hasCodes(first, end)) {
            // "24 recall", but not the page header "24 HP-65 Games".
            return !beside.spansLines(words) && !words.text(first, end).matches("(?i).*\\b(?:HP|page)\\b.*");
        }
        if (prose) {
            // "LBL loop".
            return name != null
                    && !name.finished()
                    && name.isUnmistakable()
                    && words.columnEnd(first, end) - first <= 3;
        }
        // Anything between two rows; "SQRRT" or a keycode at either end.
        return (above != null && below != null)
                || (layout.isCoded() && Words.find(first, end, at -> NumberWords.isCode(words.text(at))) >= 0)
                || words.lexicon().isNearMiss(words.text(first))
                || words.lexicon().isNearMiss(words.text(first, words.columnEnd(first, end)));
    }

    /** Whether keycodes stand in their column, with no more beside them than a name could be. */
    private boolean hasCodes(int first, int end) {
        if (layout.columns().get(0) == Column.CODES) {
            return NumberWords.isCode(words.text(first)) && end - first <= 4;
        }
        return IntStream.range(first + 1, Math.min(end, first + 5))
                .anyMatch(at -> NumberWords.isCode(words.text(at)) && !words.hasProse(first + 1, at));
    }

    /** Whether the step numbers leave room for a row here. */
    private boolean isHole(@Nullable Row above, @Nullable Row below) {
        return below == null
                || (above == null ? below.number() > 1 : !above.isFollowedBy(below.number(), words.lexicon()));
    }

    /** Whether the word is a step number that the run lacks, written as its others are. */
    private boolean isDue(String word, @Nullable Row above, @Nullable Row below) {
        int number = NumberWords.number(word);
        Row beside = requireNonNull(above == null ? below : above);
        if (number < 1
                || NumberWords.hasLetters(word)
                || (NumberWords.isPadded(beside.stepNumber())
                        && NumberWords.width(word) != NumberWords.width(beside.stepNumber()))) {
            return false;
        }
        return (!numbers.contains(number) && (numbers.contains(number - 1) || numbers.contains(number + 1)))
                || (above != null && !shared && isHole(above, below) && above.isFollowedBy(number, words.lexicon()));
    }

    /** Looks at words that share a line with a row. */
    private void beside(int from, int end, @Nullable Row above, @Nullable Row below) {
        boolean head = above == null || words.startsLine(from);
        if (from < end && layout.isNumberFirst()) {
            int limit = shared || head ? end : words.beforeComment(from, end);
            int start = Words.find(
                    from,
                    limit,
                    at -> (at == from || words.isApart(at) || fillsHole(at, above, below))
                            && startsRow(at, end)
                            && isDue(words.text(at), above, below));
            if (start >= 0) {
                add(start, end);
            }
        } else if (from < end && !layout.isNumbered() && (shared || head) && hasSlip(from, end)) {
            add(from, end);
        }
    }

    /** The 03 of "02 + the sum 03 FOO 04 RTN". */
    private boolean fillsHole(int at, @Nullable Row above, @Nullable Row below) {
        return shared
                && below != null
                && isHole(above, below)
                && numbers.contains(NumberWords.number(words.text(at)) - 1) == (above != null);
    }

    /** "03 FOO" and "3 FOO" may start a row, unlike "3 times". */
    private boolean startsRow(int at, int end) {
        return shared || NumberWords.isPadded(words.text(at)) || (at + 1 < end && !words.hasProse(at + 1, at + 2));
    }

    /** The second column of "RCL 1    SQRRT". */
    private boolean hasSlip(int from, int end) {
        int limit = words.beforeComment(from, Math.min(end, from + MOST_WORDS));
        int column = limit > from ? words.columnEnd(from, limit) : from;
        return column > from
                && !words.hasProse(from, column)
                && !(layout.isCoded() && words.isVariable(from, limit))
                && Words.find(
                                from,
                                limit,
                                at -> NumberWords.isCode(words.text(at))
                                        || words.lexicon().isNearMiss(words.text(at)))
                        >= 0;
    }

    /** Tells the columns apart as well as their shapes allow, for the message and for what can be mended. */
    private void add(int from, int lineEnd) {
        int limit = Math.max(from + 1, words.beforeComment(from, Math.min(lineEnd, from + MOST_WORDS)));
        Map<Column, String> cells = new EnumMap<>(Column.class);
        int at = from;
        for (Column column : layout.columns()) {
            at += at > from
                            && at + 1 < limit
                            && RowMatcher.isMark(words.text(at))
                            && (layout.marked() || (layout.isCoded() && words.nameAt(at + 1, limit) != null))
                    ? 1
                    : 0;
            int end = at >= limit
                    ? at
                    : switch (column) {
                        case NUMBER ->
                            NumberWords.number(words.text(at)) == NumberWords.NONE
                                            || NumberWords.hasLetters(words.text(at))
                                    ? at
                                    : at + 1;
                        case CODES -> endOfCodes(at, limit);
                        case KEYS -> endOfKeys(at, limit);
                    };
            cells.put(column, words.text(at, end));
            at = end;
        }
        Row row = new Row(
                from,
                Math.max(at, from + 1),
                cells.getOrDefault(Column.NUMBER, ""),
                cells.getOrDefault(Column.CODES, ""),
                cells.getOrDefault(Column.KEYS, ""),
                Row.Evidence.DAMAGED);
        numbers.add(row.number());
        rows.add(row);
    }

    private int endOfCodes(int from, int limit) {
        int end = from;
        while (end < limit && end - from < 3 && NumberWords.isCode(words.text(end))) {
            end++;
        }
        return end;
    }

    private int endOfKeys(int from, int limit) {
        boolean last = layout.columns().indexOf(Column.KEYS) == layout.columns().size() - 1;
        OperationName name = words.nameAt(from, limit);
        boolean whole = name != null && name.finished();
        int end = from + 1;
        while (end < limit
                && !words.isApart(end)
                && (last || !NumberWords.isCode(words.text(end)))
                && !(words.hasProse(end, end + 1) && (whole || name == null || end > from + 1))) {
            end++;
        }
        return end;
    }
}
