package dev.tendigit.formats.internal.rows;

import static java.util.Objects.requireNonNull;

import dev.tendigit.formats.internal.page.PageLine;
import dev.tendigit.formats.internal.rows.Row.Evidence;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Walks a page for the rows of one layout. They may stand one to a line, side by side, run together and wrapped, or one
 * cell to a line. The less a row's place speaks for it, the more its keycodes or its step number must.
 */
final class RowScanner {
    /** The most words of comment between two rows that are run together. */
    static final int REACH = 120;

    /**
     * How a row that starts within a line stands to the row before it.
     *
     * @param direct with no word between them
     * @param apart in another column of the same line
     * @param flowing in text where rows are run together
     */
    private record Position(boolean sameLine, boolean direct, boolean apart, boolean flowing) {
        boolean isNextColumn() {
            return direct || apart;
        }
    }

    private final Words words;
    private final RowLayout layout;
    private final Lexicon lexicon;
    private final RowMatcher matcher;
    private final RowEnds ends;
    /** Each row looks for the next, so the same words are asked about many times before the walk passes them. */
    private final NavigableMap<Integer, List<Row>> ahead = new TreeMap<>();

    private @Nullable Row last;

    /** How many of the latest rows have each started a line. */
    private int atLineStarts = 2;

    /** Whether the walk is in a comment that has a marker. */
    private boolean marked;

    private RowScanner(Words words, RowLayout layout) {
        this.words = words;
        this.layout = layout;
        lexicon = words.lexicon();
        matcher = new RowMatcher(words, layout);
        ends = new RowEnds(words, layout);
    }

    static List<Row> rows(Words words, RowLayout layout) {
        return new RowScanner(words, layout).scan();
    }

    private List<Row> scan() {
        List<Row> rows = new ArrayList<>();
        for (int at = 0; at < words.size(); ) {
            while (!ahead.isEmpty() && ahead.firstKey() < at) {
                ahead.pollFirstEntry();
            }
            marked = startsMarkedComment(at) || (marked && !words.startsLine(at));
            Row row = words.lineAt(words.line(at)).kind() == PageLine.Kind.HEADING ? null : rowAt(at);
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

    /** Prose has semicolons too, and "Post #1". */
    private boolean startsMarkedComment(int at) {
        return words.startsComment(at) && (followsRowOnItsLine(at) || words.kind(words.line(at)) != LineKind.PROSE);
    }

    private boolean followsRowOnItsLine(int at) {
        return last != null && words.line(last.end() - 1) == words.line(at);
    }

    private List<Row> candidatesAt(int at) {
        return matcher.mayStart(at) ? ahead.computeIfAbsent(at, matcher::at) : List.of();
    }

    private @Nullable Row rowAt(int at) {
        if (layout.isBare()) {
            return new BareRows(words, matcher, ends).at(at, last, marked);
        }
        Row best = null;
        int bestRank = -1;
        List<Row> candidates = candidatesAt(at);
        for (Row candidate : candidates) {
            boolean followed = isFollowed(candidate);
            Row row = !keepsToLines(candidate, followed)
                    ? null
                    : followed && !isOnOwnLine(candidate)
                            ? candidate
                            : ends.ended(candidate, followed, isFlowing(candidate.end() - 1));
            if (row != null && belongsHere(row, followed)) {
                // Agreement counts most, then the number that is due, then a row right after, then keeping to one line.
                int rank = (row.evidence() == Evidence.AGREED ? 8 : 0)
                        + (isExpected(row) ? 4 : 0)
                        + (followed ? 2 : 0)
                        + (row.spansLines(words) && !isFlowing(at) && words.startsLine(at) ? 0 : 1);
                best = rank > bestRank ? row : best;
                bestRank = Math.max(rank, bestRank);
            }
        }
        return best;
    }

    /** Whether the next row starts right after this one. */
    private boolean isFollowed(Row row) {
        for (Row next : candidatesAt(row.end())) {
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

    /** Whether the rows so far are run together, so that a line end means nothing. */
    private boolean isFlowing(int at) {
        return last != null
                && at - last.end() <= REACH
                && atLineStarts < 2
                && words.line(at) - words.line(last.end() - 1) <= 3;
    }

    /** A row runs over a line end only where the text is wrapped, or where each of its cells has a line. */
    private boolean keepsToLines(Row row, boolean followed) {
        if (!row.spansLines(words)) {
            return true;
        }
        for (int line = words.line(row.from()) + 1; line <= words.line(row.end() - 1); line++) {
            if (words.lineAt(line).kind() != PageLine.Kind.TEXT) {
                return false;
            }
        }
        // In "83. R/S // 84" above "84. R/S" the comment's number starts no row.
        if (marked && !isFlowing(row.from())) {
            return false;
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
                        || (last != null && last.spansLines(words) && last.end() == row.from()));
    }

    private boolean belongsHere(Row row, boolean followed) {
        if ((NumberWords.hasLetters(row.stepNumber()) && !isExpected(row) && !followed) || isInEnumeration(row)) {
            return false;
        }
        if (words.startsLine(row.from())) {
            // Wrapped text may break in a comment, just before a number.
            boolean weak = row.evidence() == Evidence.DISAGREED || row.isLongNumber();
            return !isEchoed(row) && !(layout.isNumbered() && weak && isFlowing(row.from()) && !isExpected(row));
        }
        Position position = positionOf(row);
        if (!layout.isNumbered()) {
            return isUnnumberedWithinLine(row, position, followed);
        }
        if (isExpected(row) && (position.sameLine() || position.flowing())) {
            return isExpectedWithinLine(row, position, followed);
        }
        return isUnexpectedWithinLine(row, position, followed);
    }

    private Position positionOf(Row row) {
        int at = row.from();
        if (!followsRowOnItsLine(at)) {
            return new Position(false, false, false, isFlowing(at));
        }
        return new Position(true, requireNonNull(last).end() == at, words.isApart(at), isFlowing(at));
    }

    /** The second row of "23 LBL  11 A". */
    private boolean isUnnumberedWithinLine(Row row, Position position, boolean followed) {
        boolean agreed = row.evidence() == Evidence.AGREED;
        if (marked && !position.flowing()) {
            return position.sameLine() && agreed && isContinued(row);
        }
        if (row.isProven() || (agreed && (position.isNextColumn() || position.flowing() || followed))) {
            return true;
        }
        return layout.isNamed()
                ? position.apart() && words.isApart(row.end()) && !row.keys().matches("\\d+")
                : position.direct();
    }

    /** The second row of "01 LBL 1 start 02 +". */
    private boolean isExpectedWithinLine(Row row, Position position, boolean followed) {
        boolean agreed = row.evidence() == Evidence.AGREED;
        boolean sound = agreed || (!layout.isCoded() && !row.isLongNumber());
        if (isInMarkedComment(position)) {
            return sound && isContinued(row);
        }
        if (position.isNextColumn()) {
            // After step 34, the "35 34" of "RCL I //  35 34" is its keycodes.
            return !(marked && row.isLongNumber());
        }
        boolean endsLine = NumberWords.isPadded(row.stepNumber()) && words.startsLine(row.end());
        return sound && !isEchoed(row) && (agreed || position.flowing() || followed || endsLine || isContinued(row));
    }

    /** The second row of "01 LBL 1    26 +", or the first of "Key in 01 LBL 1 02 +". */
    private boolean isUnexpectedWithinLine(Row row, Position position, boolean followed) {
        if (isInMarkedComment(position)) {
            return false;
        }
        if (position.isNextColumn()) {
            boolean later = NumberWords.isPadded(row.stepNumber())
                    || row.number() > requireNonNull(last).number();
            return row.evidence() == Evidence.AGREED
                    || (later && !row.isLongNumber() && (position.apart() || !layout.isCoded()));
        }
        // The first row may be glued to prose, and after a damaged one the listing goes on.
        boolean placed = position.flowing()
                || words.hasProse(row.from() - 1, row.from())
                || (!row.spansLines(words) && !words.startsLine(row.end()));
        return (row.isProven() || (followed && placed) || (row.number() == 1 && isContinued(row)))
                && !row.isLongNumber()
                && row.evidence() != Evidence.DISAGREED;
    }

    private boolean isInMarkedComment(Position position) {
        return marked && !position.flowing() && !position.apart();
    }

    /** In "LBL 1, +, 2, /" neither digit is a step number. */
    private boolean isInEnumeration(Row row) {
        return row.stepNumber().length() == 2 && row.stepNumber().endsWith(",") && !isOnOwnLine(row);
    }

    /** In "loop to step 12 12 RTN" the row starts at the second 12. */
    private boolean isEchoed(Row row) {
        return layout.isNumberFirst()
                && row.evidence() != Evidence.AGREED
                && isFlowing(row.from())
                && candidatesAt(row.from() + 1).stream()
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
            for (Row next : candidatesAt(at)) {
                if (layout.isNumbered() ? isNext(row, next) : next.isProven()) {
                    return true;
                }
            }
        }
        return false;
    }
}
