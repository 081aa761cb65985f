package dev.tendigit.formats.internal.rows;

import static java.util.Objects.requireNonNull;

import dev.tendigit.formats.internal.page.Line;
import dev.tendigit.formats.internal.rows.Layout.Column;
import dev.tendigit.formats.internal.rows.Row.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Walks a page for the rows of one layout. They may stand one to a line, side by side, run together and wrapped, or one
 * cell to a line. The less a row's place speaks for it, the more its keycodes or its step number must.
 */
final class Scanner {
    /** The most words of comment between two rows that are run together. */
    private static final int REACH = 120;

    private final Words words;
    private final Layout layout;
    private final Lexicon lexicon;
    private final RowMatcher matcher;
    private final Column lastColumn;
    private @Nullable Row last;

    /** How many of the latest rows have each started a line. */
    private int atLineStarts = 2;

    /** Whether the walk is in a comment that has a marker. */
    private boolean marked;

    private Scanner(Words words, Layout layout) {
        this.words = words;
        this.layout = layout;
        lexicon = words.lexicon();
        matcher = new RowMatcher(words, layout);
        lastColumn = layout.columns().get(layout.columns().size() - 1);
    }

    static List<Row> rows(Words words, Layout layout) {
        return new Scanner(words, layout).scan();
    }

    private List<Row> scan() {
        List<Row> rows = new ArrayList<>();
        for (int at = 0; at < words.size(); ) {
            marked = words.startsComment(at) || (marked && !words.startsLine(at));
            Row row = words.lines().get(words.line(at)).kind() == Line.Kind.HEADING ? null : rowAt(at);
            if (row == null) {
                at++;
            } else {
                rows.add(row);
                last = row;
                atLineStarts = words.startsLine(at) ? atLineStarts + 1 : 0;
                marked = false;
                at = row.end();
            }
        }
        return rows;
    }

    private @Nullable Row rowAt(int at) {
        if (layout.isBare()) {
            return bareRowAt(at);
        }
        Row best = null;
        int bestRank = -1;
        List<Row> candidates = matcher.at(at);
        for (Row candidate : candidates) {
            boolean followed = isFollowed(candidate);
            Row row = !keepsToLines(candidate, followed)
                    ? null
                    : followed && !isOnOwnLine(candidate) ? candidate : ended(candidate, followed);
            if (row != null && belongsHere(row, followed)) {
                int rank = (row.evidence() == Evidence.AGREED ? 8 : 0)
                        + (isExpected(row) ? 4 : 0)
                        + (followed ? 2 : 0)
                        + (spansLines(row) && !isFlowing(at) && words.startsLine(at) ? 0 : 1);
                best = rank > bestRank ? row : best;
                bestRank = Math.max(rank, bestRank);
            }
        }
        return best;
    }

    /** Whether the next row starts right after this one. */
    private boolean isFollowed(Row row) {
        for (Row next : matcher.at(row.end())) {
            if (layout.isNumbered() ? isNext(row, next) : next.evidence() == Evidence.AGREED) {
                return true;
            }
        }
        return false;
    }

    private boolean isNext(Row row, Row next) {
        return row.isFollowedBy(next.number(), lexicon)
                && next.evidence() != Evidence.DISAGREED
                && row.isNumberedLike(next)
                && !next.isLongNumber();
    }

    private boolean isOnOwnLine(Row row) {
        return words.startsLine(row.from()) && words.startsLine(row.end());
    }

    private boolean isExpected(Row row) {
        return layout.isNumbered() && last != null && last.isFollowedBy(row.number(), lexicon);
    }

    private boolean spansLines(Row row) {
        return words.line(row.from()) != words.line(row.end() - 1);
    }

    /** Whether the rows so far are run together, so that a line end means nothing. */
    private boolean isFlowing(int at) {
        return last != null
                && at - last.end() <= REACH
                && atLineStarts < 2
                && words.line(at) - words.line(last.end() - 1) <= 3;
    }

    /** A row runs over a line end only where the text is wrapped, or where each of its cells has a line. */
    private boolean keepsToLines(Row row, boolean followed) {
        if (!spansLines(row)) {
            return true;
        }
        for (int line = words.line(row.from()) + 1; line <= words.line(row.end() - 1); line++) {
            if (words.lines().get(line).kind() != Line.Kind.TEXT) {
                return false;
            }
        }
        if (!words.startsLine(row.from()) || isFlowing(row.from())) {
            return row.evidence() == Evidence.AGREED
                    || (row.evidence() == Evidence.SINGLE && (isExpected(row) || followed));
        }
        long cells =
                IntStream.range(row.from(), row.end()).filter(words::startsLine).count();
        boolean stacked =
                cells <= layout.columns().size() && (words.startsLine(row.end()) || words.startsComment(row.end()));
        return stacked
                && (row.evidence() != Evidence.DISAGREED
                        || (last != null && spansLines(last) && last.end() == row.from()));
    }

    /** The row, if what follows it on its line can be a comment, rather than the rest of a step that was misread. */
    private @Nullable Row ended(Row row, boolean followed) {
        int end = row.end();
        if (lastColumn == Column.NUMBER
                && !words.isApart(end - 1)
                && !layout.isCoded()
                && !layout.marked()
                && lexicon.name(words.text(row.from(), end)) != null) {
            return null;
        }
        if (words.startsLine(end) || words.startsComment(end)) {
            return row;
        }
        if (!layout.isNamed()) {
            return followed ? row : null;
        }
        if (words.isApart(end) || lastColumn == Column.NUMBER) {
            return row;
        }
        if (lastColumn == Column.CODES) {
            return Figures.isCode(words.text(end)) && lexicon.isStep(row.keycodes() + " " + words.text(end))
                    ? null
                    : row;
        }
        Name name = requireNonNull(lexicon.name(row.keys()));
        Name longer = words.nameAt(end - name.words(), words.lineEnd(end));
        if (longer != null
                && longer.words() > name.words()
                && (longer.finished() || words.isApart(end - name.words() + longer.words()))) {
            return null;
        }
        if (layout.isCoded()) {
            return row;
        }
        return isCommentAfter(name, end) ? new Row(row.from(), end, row.label(), "", row.keys(), Evidence.LOOSE) : null;
    }

    private boolean isCommentAfter(Name name, int at) {
        String word = words.text(at);
        if (RowMatcher.isMark(word) && at + 1 < words.lineEnd(at)) {
            return words.hasProse(at + 1, words.lineEnd(at));
        }
        if (!name.finished()) {
            return layout.isNumbered()
                    && lexicon.isOrdinary(word)
                    && !words.isApart(at + 1)
                    && words.hasProse(at + 1, at + 3);
        }
        if (layout.isNumbered() && Figures.number(word) != Figures.NONE && (isFlowing(at) || Figures.isPadded(word))) {
            return true;
        }
        if (name.text().length() == 1 || name.number()) {
            // One letter is more likely the start of a name that has come apart.
            return word.matches("\\(?\\p{L}{2}.*")
                    && lexicon.name(name.text() + word) == null
                    && (lexicon.isOrdinary(word) || words.hasProse(at + 1, words.columnEnd(at, words.lineEnd(at))));
        }
        return word.matches("[(\"'].*|\\p{L}.+")
                && (lexicon.name(word) == null || words.hasProse(at + 1, words.columnEnd(at, words.lineEnd(at))));
    }

    private boolean belongsHere(Row row, boolean followed) {
        int at = row.from();
        if ((Figures.hasLetters(row.label()) && !isExpected(row) && !followed) || isInEnumeration(row)) {
            return false;
        }
        if (words.startsLine(at)) {
            return !isEchoed(row)
                    && !(layout.isNumbered()
                            && (row.evidence() == Evidence.DISAGREED || row.isLongNumber())
                            && isFlowing(at)
                            && !isExpected(row));
        }
        boolean sameLine = last != null && words.line(last.end() - 1) == words.line(at);
        boolean direct = sameLine && requireNonNull(last).end() == at;
        boolean apart = sameLine && words.isApart(at);
        boolean agreed = row.evidence() == Evidence.AGREED;
        boolean flowing = isFlowing(at);
        if (!layout.isNumbered()) {
            if (marked && !flowing) {
                return sameLine && agreed && isContinued(row);
            }
            return row.isProven()
                    || (agreed && (direct || apart || flowing || followed))
                    || (layout.isNamed()
                            ? apart && words.isApart(row.end()) && !row.keys().matches("\\d+")
                            : direct);
        }
        if (isExpected(row) && (sameLine || flowing)) {
            boolean sound = agreed || (!layout.isCoded() && !row.isLongNumber());
            if (marked && !flowing && !apart) {
                return sound && isContinued(row);
            }
            return direct
                    || apart
                    || (sound
                            && !isEchoed(row)
                            && (agreed
                                    || flowing
                                    || followed
                                    || isContinued(row)
                                    || (Figures.isPadded(row.label()) && words.startsLine(row.end()))));
        }
        if (marked && !apart && !flowing) {
            return false;
        }
        if (direct || apart) {
            return agreed
                    || (!row.isLongNumber()
                            && (Figures.isPadded(row.label())
                                    || row.number() > requireNonNull(last).number())
                            && (apart || !layout.isCoded()));
        }
        // The first row may be glued to prose, and after a damaged one the listing goes on.
        boolean placed = flowing || words.hasProse(at - 1, at) || (!spansLines(row) && !words.startsLine(row.end()));
        return (row.isProven() || (followed && placed) || (row.number() == 1 && isContinued(row)))
                && !row.isLongNumber()
                && row.evidence() != Evidence.DISAGREED;
    }

    /** In "LBL 1, +, 2, /" neither digit is a step number. */
    private boolean isInEnumeration(Row row) {
        return row.label().matches("\\d,") && !isOnOwnLine(row);
    }

    /** In "loop to step 12 12 RTN" the row starts at the second 12. */
    private boolean isEchoed(Row row) {
        return layout.columns().get(0) == Column.NUMBER
                && row.evidence() != Evidence.AGREED
                && isFlowing(row.from())
                && matcher.at(row.from() + 1).stream()
                        .anyMatch(echo -> echo.number() == row.number()
                                && echo.evidence() != Evidence.DISAGREED
                                && isExpected(echo));
    }

    /** Whether the next row stands further on in the same line or, if its number tells it, in one of the next two. */
    private boolean isContinued(Row row) {
        for (int at = row.end(); at < Math.min(words.size(), row.end() + REACH); at++) {
            if (words.line(at) > words.line(row.end() - 1) + (layout.isNumbered() && isExpected(row) ? 2 : 0)) {
                break;
            }
            for (Row next : matcher.at(at)) {
                if (layout.isNumbered() ? isNext(row, next) : next.isProven()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A name alone is a row at the start of a line, or in a line that holds nothing but names. */
    private @Nullable Row bareRowAt(int at) {
        boolean sameLine = last != null && last.end() == at && !words.startsLine(at);
        boolean afterProse = !words.startsLine(at)
                && !marked
                && (words.isGlued(at)
                        || Lexicon.isColumnHead(words.text(at - 1))
                        || words.written(at - 1, at).endsWith(":"));
        if (!(words.startsLine(at) || afterProse || (sameLine && (!words.isApart(at) || isColumnOfNames(at))))) {
            return null;
        }
        int lineEnd = words.lineEnd(at);
        for (Row row : matcher.at(at)) {
            Name name = requireNonNull(lexicon.name(row.keys()));
            boolean acrossColumns = IntStream.range(at + 1, row.end()).anyMatch(words::isApart);
            if (row.end() > lineEnd
                    || row.keys().contains("[")
                    || (acrossColumns && !words.isApart(row.end()) && !words.startsComment(row.end()))) {
                continue;
            }
            if (afterProse && !sameLine && !row.isLabel()) {
                return null;
            }
            boolean beforeNames = !words.isApart(row.end())
                    && areNames(row.end(), words.columnEnd(row.end(), Math.min(lineEnd, row.end() + REACH)));
            Row ended = beforeNames && (name.finished() || row.keys().endsWith(",")) ? row : ended(row, false);
            if (ended != null) {
                return ended;
            }
        }
        return null;
    }

    /** Whether the lines above and below have names in a second column too, which a comment hardly has. */
    private boolean isColumnOfNames(int at) {
        int line = words.line(at);
        int alike = 0;
        int others = 0;
        for (int near = Math.max(0, line - 4); near < Math.min(words.lines().size(), line + 5); near++) {
            int first = words.first(near);
            int end = words.first(near + 1);
            int second = first == end ? end : words.columnEnd(first, Math.min(end, first + REACH));
            if (second < end && words.nameAt(first, end) != null) {
                boolean names = areNames(second, Math.min(end, second + REACH));
                Name name = words.nameAt(second, end);
                alike += names && name != null && name.isUnmistakable() ? 1 : 0;
                others += names ? 0 : 1;
            }
        }
        return alike >= 2 && others <= 1 && areNames(at, Math.min(words.lineEnd(at), at + REACH));
    }

    private boolean areNames(int from, int end) {
        for (int at = from; at < end; ) {
            Name name = words.nameAt(at, words.lineEnd(at));
            if (name == null || name.text().contains("[")) {
                return false;
            }
            at += name.words();
        }
        return true;
    }
}
