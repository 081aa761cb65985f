package dev.tendigit.formats.internal.reading;

import static dev.tendigit.core.InputException.quote;

import dev.tendigit.formats.internal.listing.HeaderLines;
import dev.tendigit.formats.internal.rows.LineKind;
import dev.tendigit.formats.internal.rows.NumberWords;
import dev.tendigit.formats.internal.rows.OperationName;
import dev.tendigit.formats.internal.rows.Row;
import dev.tendigit.formats.internal.rows.RowLayout;
import dev.tendigit.formats.internal.rows.Words;
import dev.tendigit.formats.spi.file.ReadReport;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Notes the lines in and next to a program that read as steps or as set-up, and that were left out of it. */
final class Surroundings {
    /** How many lines of prose away set-up keys still count as beside the listing. */
    private static final int REACH = 30;

    private static final int LONGEST_ADVICE = 2000;

    /** "Step 12 should be RCL 2", or "Correction: change line 12". */
    private static final Pattern CORRECTION =
            Pattern.compile("(?i)\\b(?:step|line) \\d{1,3},? should (?:be|read|have been)\\b"
                    + "|\\b(?:correction|erratum|errata|typo|misprint)\\b.{0,60}\\b(?:step|line) \\d");

    private final CandidateProgram program;
    private final DecodedRows steps;
    private final PageContext context;
    private final Words words;
    private final ReadReport report;
    private final SetUpLines setUp;
    private final BitSet explained = new BitSet();
    private final RowLayout layout;
    private final int first;
    private final int last;

    Surroundings(CandidateProgram program, DecodedRows steps, PageContext context) {
        this.program = program;
        this.steps = steps;
        this.context = context;
        words = context.words();
        report = steps.report;
        setUp = new SetUpLines(steps, words);
        layout = program.first().layout();
        first = words.line(program.from());
        last = words.line(program.end() - 1);
    }

    /** Accounts for the lines from {@code top} up to {@code bottom}, which are not another program's. */
    void account(ProgramFinder finder, int top, int bottom) {
        explain(program);
        for (CandidateProgram piece : finder.leftOut) {
            if (words.line(piece.from()) >= top && words.line(piece.from()) < bottom && deservesNote(piece, finder)) {
                leftOut(piece);
            }
        }
        for (int line = first; line <= last; line++) {
            stray(line, StrayLine.Place.INSIDE);
            if (words.kind(line) == LineKind.LEGEND) {
                advice(line);
            }
        }
        outward(first, top - 1, -1);
        outward(last, bottom, 1);
        StepsInComments.account(steps, program, words);
        numbersRunTogether();
    }

    private void explain(CandidateProgram candidate) {
        candidate.blocks.forEach(block ->
                block.rows().forEach(row -> explained.set(words.line(row.from()), words.line(row.end() - 1) + 1)));
    }

    private void leftOut(CandidateProgram piece) {
        explain(piece);
        int from = words.lineNumber(piece.from());
        int to = words.lineNumber(piece.end() - 1);
        String what = from == to
                ? quote(words.text(piece.from(), Math.min(piece.end(), piece.from() + 12))) + " was"
                : "lines " + from + " to " + to + " were";
        report.note(
                from,
                what + " left out of the program, as set-up keys, an example or a quotation; "
                        + context.nameOf(Math.min(piece.from(), program.from()), Math.max(piece.end(), program.end()))
                        + " loads both as one");
    }

    /** Any page has worked examples, and scraps that read as a step. They are named only where they might belong. */
    private boolean deservesNote(CandidateProgram piece, ProgramFinder finder) {
        boolean bare = piece.first().layout().isBare();
        if (bare && layout.isNumbered() && piece.from() > program.from() && piece.from() < program.end()) {
            return false;
        }
        long away = piece.from() < program.from()
                ? finder.linesBetween(piece.end(), program.from())
                : finder.linesBetween(program.end(), piece.from());
        if (away == 0 || ProgramFinder.isSurelyProgram(piece)) {
            return true;
        }
        boolean oneLine = words.line(piece.from()) == words.line(piece.end() - 1);
        if (piece.first().isExample() || (bare && oneLine)) {
            return layout.isBare() && away <= 2 && (!oneLine || piece.steps() == 1);
        }
        return away <= 2 || (piece.steps() > 1 && piece.rows().anyMatch(row -> row.isUnmistakable(words.lexicon())));
    }

    private void outward(int from, int limit, int direction) {
        int prose = 0;
        boolean touches = true;
        for (int line = from + direction; (limit - line) * direction > 0 && prose < REACH; line += direction) {
            LineKind kind = words.kind(line);
            // Where each cell has a line, so has a comment.
            if (prose == 0 || (prose == 1 && direction > 0 && kind == LineKind.OTHER && program.isStacked(words))) {
                stray(line, touches ? StrayLine.Place.TOUCHING : StrayLine.Place.NEAR);
            } else if (!context.headed()) {
                stray(line, StrayLine.Place.FAR);
            }
            advice(line);
            touches &= kind != LineKind.EDGE && (kind != LineKind.BLANK || Math.abs(line - from) < spacing());
            prose += !explained.get(line) && (kind == LineKind.PROSE || kind == LineKind.END) ? 1 : 0;
        }
    }

    private int spacing() {
        List<Row> rows = program.first().rows();
        int lines = rows.size() < 2
                ? 1
                : words.line(rows.get(1).from()) - words.line(rows.get(0).end() - 1);
        return Math.max(1, Math.min(3, lines));
    }

    private void stray(int line, StrayLine.Place place) {
        LineKind kind = words.kind(line);
        if (explained.get(line) || (kind != LineKind.PROSE && kind != LineKind.OTHER)) {
            return;
        }
        StrayLine stray = new StrayLine(line, place, program, words);
        String quoted = quote(stray.text());
        int number = words.lineAt(line).number();
        String header = misspeltHeader(line);
        if (header != null) {
            report.note(number, quoted + " is no header line, and was kept as a comment; nearest: " + header);
        } else if (context.headed() && stray.lacksNumber()) {
            report.fault(number, quoted + " has no step number: number the steps afresh, or take all the numbers off");
        } else if (context.headed() || stray.readsAsStep()) {
            report.note(
                    number,
                    quoted + " was not taken for a step" + (kind == LineKind.OTHER ? "" : "; a comment starts with ;"));
        } else {
            return;
        }
        explained.set(line);
    }

    private @Nullable String misspeltHeader(int line) {
        return context.headed() ? HeaderLines.misspelt(words.textOfLine(line)) : null;
    }

    /** Notes what a line tells its reader to do, and loading does not. */
    private void advice(int line) {
        String text = words.textOfLine(line);
        if (explained.get(line)
                || text.isEmpty()
                || text.length() > LONGEST_ADVICE
                || words.kind(line) == LineKind.COMMENT) {
            return;
        }
        int number = words.lineAt(line).number();
        Row lastRow = program.last().last();
        if (misspeltHeader(line) != null) {
            stray(line, StrayLine.Place.NEAR);
        } else if (setUp.has(line)) {
            report.note(number, quote(text) + " sets a register, and was not applied: key it before the first run");
        } else if (line > last
                && words.kind(line) == LineKind.LEGEND
                && layout.isNumbered()
                && lastRow.isFollowedBy(NumberWords.number(text.split("[\\s:]", 2)[0]), words.lexicon())) {
            report.note(number, quote(text) + " has the next step's number, but was taken for an entry of a table");
        } else if (CORRECTION.matcher(text).find()) {
            report.note(
                    number, quote(text) + " may correct the listing, and was not applied: see that the step is right");
        }
    }

    /** "12" above "30" is 1230: nothing but ENTER keeps two numbers apart. */
    private void numbersRunTogether() {
        String before = "";
        boolean operand = false;
        for (DecodedRows.Entry entry : steps.entries) {
            String keys = entry.row().keys();
            OperationName name = words.lexicon().name(keys);
            boolean number =
                    name != null && name.number() && !operand && !entry.layout().isCoded();
            if (number && !before.isEmpty() && before.length() + keys.length() > 2) {
                report.note(
                        words.lineNumber(entry.row().from()),
                        quote(before) + " and " + quote(keys)
                                + " run together into one number; ENTER between them keeps them apart");
            }
            before = number ? keys : "";
            operand = name != null && (!name.finished() || (operand && keys.matches("[-+*/x×÷−.]")));
        }
    }
}
