package dev.tendigit.formats.internal.reading;

import static dev.tendigit.core.InputException.quote;

import dev.tendigit.formats.internal.rows.NumberWords;
import dev.tendigit.formats.internal.rows.Row;
import dev.tendigit.formats.internal.rows.Words;
import dev.tendigit.formats.spi.file.ListingDialect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks that a program's step numbers run from 1 without a gap. */
final class Numbering {
    private final DecodedRows steps;
    private final Words words;
    private final boolean excerpt;
    private final List<DecodedRows.Entry> numbered;

    /** Rows whose numbers cannot be read. They are faults already, and explain a gap each. */
    private int unnumbered;

    /** Whether a row of several steps takes up as many numbers. Unknown until there is such a row. */
    private @Nullable Boolean countsSteps;

    private Numbering(DecodedRows steps, PageContext context) {
        this.steps = steps;
        words = context.words();
        excerpt = context.source().part().isRange();
        List<DecodedRows.Entry> rows = steps.entries.stream()
                .filter(entry -> entry.layout().isNumbered())
                .toList();
        numbered = rows.stream()
                .filter(entry -> entry.row().number() != NumberWords.NONE)
                .toList();
        unnumbered = rows.size() - numbered.size();
        countsSteps = ListingDialect.of(steps.model()).hasLinesOfSeveralSteps() ? null : true;
    }

    /** Reports to the steps' own report, and tells whether each number stands for one step. */
    static boolean check(DecodedRows steps, PageContext context) {
        Numbering numbering = new Numbering(steps, context);
        int number = 0;
        for (int i = 0; i < numbering.numbered.size(); i++) {
            number = numbering.follow(i, number);
        }
        return !Boolean.FALSE.equals(numbering.countsSteps);
    }

    /** Gives the number that the row counts as. */
    private int follow(int index, int before) {
        Row row = numbered.get(index).row();
        int line = words.lineNumber(row.from());
        int number = row.number();
        int length = index == 0 ? 1 : numbered.get(index - 1).steps().size();
        int due = before + (Boolean.TRUE.equals(countsSteps) ? Math.max(1, length) : 1);
        boolean faultyBefore = length == 0
                && number > before
                && number <= before + 3
                && numbered.get(index - 1).row().isFollowedBy(number, words.lexicon());
        if (number == due
                || faultyBefore
                || (index == 0 && number == 0)
                || (countsSteps == null && length > 1 && number == before + length)) {
            if (countsSteps == null && length > 1) {
                countsSteps = number != due;
            }
            if (NumberWords.hasLetters(row.stepNumber())) {
                steps.report.note(line, quote(row.stepNumber()) + " was read as the step number " + number);
            }
            return number;
        }
        if (number > due && number - due <= unnumbered) {
            unnumbered -= number - due;
            return number;
        }
        if (index + 1 < numbered.size() && numbered.get(index + 1).row().number() == due + 1 && number != before) {
            steps.report.note(
                    line, quote(row.stepNumber()) + " was read as the step number " + due + ", which is due here");
            return due;
        }
        if (length > 1 && number == before + 1) {
            Row above = numbered.get(index - 1).row();
            steps.report.fault(
                    words.lineNumber(above.from()),
                    quote(above.keys().isEmpty() ? above.codes() : above.keys()) + " takes " + length
                            + " steps, but the numbers allow it one");
        } else if (index == 0 && excerpt) {
            steps.report.note(line, "the chosen lines start at step " + number + ", which became step 1");
        } else if (index == 0) {
            steps.report.fault(line, "a gap in the step numbers: the listing starts at step " + number);
        } else {
            steps.report.fault(
                    line,
                    (number > before ? "a gap in the step numbers" : "the step numbers are out of order") + ": step "
                            + number + " follows step " + before);
        }
        return number;
    }
}
