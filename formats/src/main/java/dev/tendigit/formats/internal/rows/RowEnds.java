package dev.tendigit.formats.internal.rows;

import static java.util.Objects.requireNonNull;

import dev.tendigit.formats.internal.rows.Row.Evidence;
import dev.tendigit.formats.internal.rows.RowLayout.Column;
import org.jspecify.annotations.Nullable;

/** Judges whether what follows a row on its line can be a comment, rather than the rest of a step that was misread. */
record RowEnds(Words words, RowLayout layout) {
    /**
     * The row, or null if it cannot end here.
     *
     * @param followed whether the next row starts right after it
     * @param flowing whether the rows so far are run together
     */
    @Nullable
    Row ended(Row row, boolean followed, boolean flowing) {
        Column lastColumn = layout.columns().get(layout.columns().size() - 1);
        int end = row.end();
        if (lastColumn == Column.NUMBER && endsInOperand(row)) {
            return null;
        }
        if (words.startsLine(end) || words.startsComment(end) || opensKeycodes(words.text(end))) {
            return row;
        }
        if (!layout.isNamed()) {
            return followed ? row : null;
        }
        if (words.isApart(end) || lastColumn == Column.NUMBER) {
            return row;
        }
        if (lastColumn == Column.CODES) {
            return NumberWords.isCode(words.text(end)) && words.lexicon().isStep(row.keycodes() + " " + words.text(end))
                    ? null
                    : row;
        }
        OperationName name = requireNonNull(words.lexicon().name(row.keys()));
        OperationName longer = words.nameAt(end - name.words(), words.lineEnd(end));
        if (longer != null
                && longer.words() > name.words()
                && (longer.finished() || words.isApart(end - name.words() + longer.words()))) {
            return null;
        }
        if (layout.isCoded()) {
            return row;
        }
        return isCommentAfter(name, end, flowing)
                ? new Row(row.from(), end, row.stepNumber(), "", row.keys(), Evidence.LOOSE)
                : null;
    }

    /** As in "+ [51]". */
    private boolean opensKeycodes(String word) {
        return !layout.isCoded() && (word.startsWith("[") || word.startsWith("(")) && word.matches(".\\d\\d[])]?");
    }

    /** In "STO 1" the figure is the operand, and no step number. */
    private boolean endsInOperand(Row row) {
        return !words.isApart(row.end() - 1)
                && !layout.isCoded()
                && !layout.marked()
                && words.lexicon().name(words.text(row.from(), row.end())) != null;
    }

    /** "STO 1 the sum" and "+ - adds them" end after the name; "STO 1 +" and "x y" do not. */
    private boolean isCommentAfter(OperationName name, int at, boolean flowing) {
        String word = words.text(at);

        if (RowMatcher.isMark(word) && at + 1 < words.lineEnd(at)) {
            return words.hasProse(at + 1, words.lineEnd(at));
        }
        if (!name.finished()) {
            return layout.isNumbered()
                    && words.lexicon().isOrdinary(word)
                    && !words.isApart(at + 1)
                    && words.hasProse(at + 1, at + 3);
        }
        if (layout.isNumbered()
                && NumberWords.number(word) != NumberWords.NONE
                && (flowing || NumberWords.isPadded(word))) {
            return true;
        }
        if (name.text().length() == 1 || name.number()) {
            // One letter is more likely the start of a name that has come apart.
            return word.matches("\\(?\\p{L}{2}.*")
                    && words.lexicon().name(name.text() + word) == null
                    && (words.lexicon().isOrdinary(word)
                            || words.hasProse(at + 1, words.columnEnd(at, words.lineEnd(at))));
        }
        return word.matches("[(\"'].*|\\p{L}.+")
                && (words.lexicon().name(word) == null
                        || words.hasProse(at + 1, words.columnEnd(at, words.lineEnd(at))));
    }
}
