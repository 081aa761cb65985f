package dev.tendigit.formats.internal.reading;

import dev.tendigit.formats.internal.rows.LineKind;
import dev.tendigit.formats.internal.rows.NumberWords;
import dev.tendigit.formats.internal.rows.OperationName;
import dev.tendigit.formats.internal.rows.Row;
import dev.tendigit.formats.internal.rows.RowLayout;
import dev.tendigit.formats.internal.rows.Words;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A line in or beside a program that is none of its rows. The less the layout can check, the sooner it is in doubt. */
final class StrayLine {
    private static final int MOST_WORDS = 40;

    /** Where the line stands. */
    enum Place {
        INSIDE,
        /** Directly above or below, as the next row would. */
        TOUCHING,
        /** With no prose between. */
        NEAR,
        FAR
    }

    private final CandidateProgram program;
    private final Words words;
    private final RowLayout layout;
    private final int from;
    private final int end;
    private final boolean inside;
    private final boolean touches;
    private final boolean far;
    private final boolean above;
    private final boolean prose;

    /** The step that it starts with. */
    private final @Nullable OperationName name;

    StrayLine(int line, Place place, CandidateProgram program, Words words) {
        this.program = program;
        this.words = words;
        layout = program.first().layout();
        from = words.first(line);
        end = words.beforeComment(from, Math.min(words.lineEnd(from), from + MOST_WORDS));
        inside = place == Place.INSIDE;
        touches = inside || place == Place.TOUCHING;
        far = place == Place.FAR;
        above = from < program.from();
        prose = words.kind(line) == LineKind.PROSE;
        name = words.nameAt(from, end);
    }

    /** Its words, without a marked comment. */
    String text() {
        return words.written(from, end);
    }

    /** Whether it is a step that was put in among numbered ones. */
    boolean lacksNumber() {
        return inside && name != null && !prose && layout.isNumbered();
    }

    boolean readsAsStep() {
        if (far) {
            return layout.isNumbered() && !above && !prose && hasNextNumber() && words.isStepAt(from + 1, end);
        }
        if (layout.isNumbered()) {
            return (inside || above) ? (isStepWithoutNumber() || isInserted()) : mayBeNextNumberedRow();
        }
        if (!prose) {
            return touches || startsLikeRow();
        }
        if (layout.isCoded()) {
            return touches && IntStream.range(from, end).anyMatch(this::isLooseKeycode);
        }
        return mayBeBareRow();
    }

    /** "CHS" directly above step 01, or between two steps. */
    private boolean isStepWithoutNumber() {
        // Where each cell has a line, so has a comment.
        boolean mayBeComment = program.first().sharesLines() || (inside && program.isStacked(words));
        return !prose && touches && name != null && !mayBeComment && (!name.number() || (end == from + 1 && above));
    }

    /** As in "02a CHS". */
    private boolean isInserted() {
        return touches
                && words.text(from).matches("\\d{1,3}(?:\\p{L}|\\.\\d|bis)\\W?")
                && words.isStepAt(from + 1, end);
    }

    /** "07 FOO" below step 06. No gap in the numbers shows that a last row is lost. */
    private boolean mayBeNextNumberedRow() {
        if (hasNextNumber()) {
            return true;
        }
        if (program.first().sharesLines()) {
            return !prose
                    && ((touches && !StepsInComments.isLedUpTo(words, from, 0))
                            || IntStream.range(from, end).anyMatch(at -> words.nameAt(at, end) != null));
        }
        if (touches) {
            return !prose || words.text(from).matches("[^R]?\\d.?") || (name != null && name.isUnmistakable());
        }
        return !prose && (name != null || NumberWords.isCode(words.text(from))) && !hasBoxedKeys();
    }

    private boolean hasNextNumber() {
        Row last = program.last().last();
        return IntStream.range(from, layout.isNumberFirst() ? from + 1 : end)
                .takeWhile(at -> !words.hasProse(at, at + 1))
                .anyMatch(at -> last.isFollowedBy(NumberWords.number(words.text(at)), words.lexicon()));
    }

    /** "SQRRT" or "24 xx", after a blank line. */
    private boolean startsLikeRow() {
        String word = words.text(from);
        return (NumberWords.isCode(word) || words.lexicon().isNearMiss(word)) && !hasBoxedKeys();
    }

    /** The 24 of "return 24", unlike that of "go to 24". */
    private boolean isLooseKeycode(int at) {
        return NumberWords.isCode(words.text(at))
                && !StepsInComments.isLedUpTo(words, at, from)
                && (at == from || at == end - 1 || inside || !isSentence());
    }

    /** "Roll it" among bare names, or at an end that a run could pass. */
    private boolean mayBeBareRow() {
        if ((inside && !isSentence() && !isAboveLabel()) || (above && touches && endsInGluedStep())) {
            return true;
        }
        boolean closed = above ? program.startsAtLabel() : !program.isOpenEnded();
        if (name != null && (inside || (touches && (name.isUnmistakable() || !closed)))) {
            return true;
        }
        boolean title = above && text().matches("(?i).*\\bHP-?\\d.*");
        return touches && !closed && (!(isSentence() || title) || (above && namesStep()));
    }

    /** As in "Code:5". */
    private boolean endsInGluedStep() {
        String line = words.textOfLine(words.line(from));
        String tail = line.substring(line.lastIndexOf(':') + 1);
        return !tail.startsWith(" ") && words.lexicon().name(tail) != null;
    }

    /** A first step may have been glued to the end of a paragraph, however long. */
    private boolean namesStep() {
        int lineEnd = words.lineEnd(from);
        return IntStream.concat(IntStream.range(from, end), IntStream.range(Math.max(end, lineEnd - 3), lineEnd))
                .mapToObj(at -> words.nameAt(at, lineEnd))
                .anyMatch(other -> other != null && other.isUnmistakable());
    }

    private boolean isAboveLabel() {
        return program.rows().filter(row -> row.from() > from).limit(1).anyMatch(Row::isLabel);
    }

    private boolean isSentence() {
        return words.columnEnd(from, end) - from > 2
                || words.textOfLine(words.line(from)).endsWith(":");
    }

    /** Keys in brackets belong to a worked example. */
    private boolean hasBoxedKeys() {
        return words.text(from, end).contains("[");
    }
}
