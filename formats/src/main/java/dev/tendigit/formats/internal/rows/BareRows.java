package dev.tendigit.formats.internal.rows;

import static java.util.Objects.requireNonNull;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A name alone is a row at the start of a line, or in a line that holds nothing but names. */
record BareRows(Words words, RowMatcher matcher, RowEnds ends) {
    /**
     * The row that starts at this word, or null.
     *
     * @param last the row before it
     * @param marked whether the word is in a comment that has a marker
     */
    @Nullable
    Row at(int at, @Nullable Row last, boolean marked) {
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
            OperationName name = requireNonNull(words.lexicon().name(row.keys()));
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
                    && areNames(row.end(), words.columnEnd(row.end(), Math.min(lineEnd, row.end() + RowScanner.REACH)));
            Row ended =
                    beforeNames && (name.finished() || row.keys().endsWith(",")) ? row : ends.ended(row, false, false);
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
            int second = first == end ? end : words.columnEnd(first, Math.min(end, first + RowScanner.REACH));
            if (second < end && words.nameAt(first, end) != null) {
                boolean names = areNames(second, Math.min(end, second + RowScanner.REACH));
                OperationName name = words.nameAt(second, end);
                alike += names && name != null && name.isUnmistakable() ? 1 : 0;
                others += names ? 0 : 1;
            }
        }
        return alike >= 2 && others <= 1 && areNames(at, Math.min(words.lineEnd(at), at + RowScanner.REACH));
    }

    private boolean areNames(int from, int end) {
        for (int at = from; at < end; ) {
            OperationName name = words.nameAt(at, words.lineEnd(at));
            if (name == null || name.text().contains("[")) {
                return false;
            }
            at += name.words();
        }
        return true;
    }
}
