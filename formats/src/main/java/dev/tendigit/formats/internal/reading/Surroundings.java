package dev.tendigit.formats.internal.reading;

import dev.tendigit.core.InputException;
import dev.tendigit.formats.internal.listing.HeaderLines;
import dev.tendigit.formats.internal.rows.Figures;
import dev.tendigit.formats.internal.rows.Layout;
import dev.tendigit.formats.internal.rows.LineKind;
import dev.tendigit.formats.internal.rows.Name;
import dev.tendigit.formats.internal.rows.Row;
import dev.tendigit.formats.internal.rows.Words;
import dev.tendigit.formats.spi.file.Report;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Notes the lines in and next to a program that read as steps or as set-up, and that were left out of it. */
final class Surroundings {
    private static final String NUMBER = "-?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?";
    private static final String REGISTER = "(?<register>\\. ?\\d|\\d{1,2})\\b";
    private static final Pattern ASSIGNED = Pattern.compile("(?i)(?:^|[\\s,;])(?:R|reg(?:ister)?\\.? ?)" + REGISTER
            + "\\s*[=:\\t]\\s*" + NUMBER + "(?:$|[,;]|\\s\\s|\\t| [(R])");
    private static final Pattern KEYED = Pattern.compile("(?i)(?:\\d\\.?|CHS|PI|π)]?,? \\[?STO]? ?" + REGISTER);
    private static final Pattern TOLD = Pattern.compile("(?i)\\d (?:in|into) (?:R|reg(?:ister)? ?)" + REGISTER);

    /** How many lines of prose away set-up keys still count as beside the listing. */
    private static final int REACH = 30;

    private final Draft program;
    private final Steps steps;
    private final Setting setting;
    private final Words words;
    private final Report report;
    private final BitSet explained = new BitSet();
    private final Layout layout;
    private final int first;
    private final int last;

    Surroundings(Draft program, Steps steps, Setting setting) {
        this.program = program;
        this.steps = steps;
        this.setting = setting;
        words = setting.words();
        report = steps.report;
        layout = program.first().layout();
        first = words.line(program.from());
        last = words.line(program.end() - 1);
    }

    /** Accounts for the lines from {@code top} up to {@code bottom}, which are not another program's. */
    void account(Contents contents, int top, int bottom) {
        explain(program);
        for (Draft piece : contents.leftOut) {
            if (words.line(piece.from()) >= top && words.line(piece.from()) < bottom) {
                leftOut(piece, contents);
            }
        }
        for (int line = first; line <= last; line++) {
            line(line, true, true);
        }
        outward(first, top - 1, -1);
        outward(last, bottom, 1);
        Comments.account(steps, program, words);
        numbersRunTogether();
    }

    private void explain(Draft draft) {
        draft.blocks.forEach(block ->
                block.rows().forEach(row -> explained.set(words.line(row.from()), words.line(row.end() - 1) + 1)));
    }

    private void leftOut(Draft piece, Contents contents) {
        long away = piece.from() < program.from()
                ? contents.linesBetween(piece.end(), program.from())
                : contents.linesBetween(program.end(), piece.from());
        boolean example = piece.first().isExample()
                || (piece.first().layout().isBare() && words.line(piece.from()) == words.line(piece.end() - 1));
        boolean inside = piece.from() > program.from() && piece.from() < program.end();
        if (inside && layout.isNumbered() && piece.first().layout().isBare()) {
            return;
        }
        boolean oneLine = words.line(piece.from()) == words.line(piece.end() - 1);
        if (away == 0
                || contents.isSurelyProgram(piece)
                || (example
                        ? layout.isBare() && away <= 2 && (!oneLine || piece.steps() == 1)
                        : away <= 2 || (piece.steps() > 1 && hasUnmistakableStep(piece)))) {
            explain(piece);
            int from = words.lineNumber(piece.from());
            int to = words.lineNumber(piece.end() - 1);
            report.note(
                    from,
                    (from == to
                                    ? InputException.quote(
                                                    words.text(piece.from(), Math.min(piece.end(), piece.from() + 12)))
                                            + " was"
                                    : "lines " + from + " to " + to + " were")
                            + " left out of the program, as set-up keys, an example or a quotation");
        }
    }

    private boolean hasUnmistakableStep(Draft piece) {
        return piece.blocks.stream()
                .flatMap(block -> block.rows().stream())
                .anyMatch(row -> row.isUnmistakable(words.lexicon()));
    }

    private void outward(int from, int limit, int direction) {
        int prose = 0;
        boolean touches = true;
        for (int line = from + direction; (limit - line) * direction > 0 && prose < REACH; line += direction) {
            LineKind kind = words.kind(line);
            // Where each cell has a line, so has a comment.
            if (prose == 0 || (prose == 1 && direction > 0 && kind == LineKind.OTHER && isStacked())) {
                line(line, false, touches);
            }
            setUp(line);
            touches &= kind != LineKind.EDGE && (kind != LineKind.BLANK || Math.abs(line - from) < spacing());
            prose += !explained.get(line) && (kind == LineKind.PROSE || kind == LineKind.END) ? 1 : 0;
        }
    }

    private int spacing() {
        List<Row> rows = program.first().rows();
        return rows.size() < 2
                ? 1
                : Math.max(
                        1,
                        Math.min(
                                3,
                                words.line(rows.get(1).from())
                                        - words.line(rows.get(0).end() - 1)));
    }

    private void line(int line, boolean inside, boolean touches) {
        LineKind kind = words.kind(line);
        if (explained.get(line) || (kind != LineKind.PROSE && kind != LineKind.OTHER)) {
            return;
        }
        int from = words.first(line);
        int end = words.beforeComment(from, Math.min(words.lineEnd(from), from + 40));
        Name name = words.nameAt(from, end);
        String quoted = InputException.quote(words.written(from, end));
        int number = words.lineNumber(from);
        String header = HeaderLines.misspelt(words.lines().get(line).text());
        explained.set(line);
        if (setting.headed() && header != null) {
            report.note(number, quoted + " is no header line, and was kept as a comment; nearest: " + header);
        } else if (setting.headed() && inside && name != null && kind == LineKind.OTHER && layout.isNumbered()) {
            report.fault(number, quoted + " has no step number: number the steps afresh, or take all the numbers off");
        } else if (setting.headed() || readsAsStep(from, end, kind, name, inside, touches)) {
            report.note(
                    number,
                    quoted + " was not taken for a step" + (kind == LineKind.OTHER ? "" : "; a comment starts with ;"));
        } else {
            explained.clear(line);
        }
    }

    private boolean readsAsStep(
            int from, int end, LineKind kind, @Nullable Name name, boolean inside, boolean touches) {
        String word = words.text(from);
        boolean above = from < program.from();
        boolean closed = above ? program.startsAtLabel() : !program.isOpenEnded();
        if (layout.isNumbered()) {
            if (inside || above) {
                return kind == LineKind.OTHER
                        && touches
                        && name != null
                        && !program.first().sharesLines()
                        && !(isStacked() && inside)
                        && (!name.number() || (end == from + 1 && above));
            }
            boolean due = IntStream.range(from, layout.columns().get(0) == Layout.Column.NUMBER ? from + 1 : end)
                    .takeWhile(at -> !words.hasProse(at, at + 1))
                    .anyMatch(
                            at -> program.last().last().isFollowedBy(Figures.number(words.text(at)), words.lexicon()));
            if (program.first().sharesLines() && !due) {
                return kind == LineKind.OTHER
                        && ((touches && !Comments.isLedUpTo(words, from, 0))
                                || IntStream.range(from, end).anyMatch(at -> words.nameAt(at, end) != null));
            }
            return due
                    || (touches
                            ? kind == LineKind.OTHER
                                    || word.matches("[^R]?\\d.?")
                                    || (name != null && name.isUnmistakable())
                            : kind == LineKind.OTHER
                                    && (name != null || Figures.isCode(word))
                                    && !words.text(from, end).contains("["));
        }
        if (kind == LineKind.OTHER) {
            return inside
                    || touches
                    || (!words.text(from, end).contains("[")
                            && (Figures.isCode(word) || words.lexicon().isNearMiss(word))
                            && !word.matches("R\\.?\\d+"));
        }
        boolean sentence = words.columnEnd(from, end) - from > 2
                || words.lines().get(words.line(from)).text().strip().endsWith(":");
        if (inside && !sentence && layout.isBare() && !isAboveLabel(from)) {
            return true;
        }
        if (layout.isCoded()) {
            return (inside || touches)
                    && IntStream.range(from, end)
                            .anyMatch(at -> Figures.isCode(words.text(at))
                                    && !Comments.isLedUpTo(words, at, from)
                                    && (at == from || inside || !sentence || at == end - 1));
        }
        boolean namesStep = above
                && IntStream.range(from, end)
                        .mapToObj(at -> words.nameAt(at, end))
                        .anyMatch(other -> other != null && other.isUnmistakable());
        return (name != null && (name.isUnmistakable() ? inside || touches : inside || (touches && !closed)))
                || (touches && !closed && (!sentence || namesStep));
    }

    private boolean isStacked() {
        Row row = program.first().rows().get(0);
        return words.line(row.from()) != words.line(row.end() - 1);
    }

    private boolean isAboveLabel(int word) {
        return steps.entries.stream()
                .map(Steps.Entry::row)
                .filter(row -> row.from() > word)
                .findFirst()
                .filter(Row::isLabel)
                .isPresent();
    }

    /** Numbers that the page wants in registers. In a sentence, only those count that the program does not store itself. */
    private void setUp(int line) {
        String text = words.lines().get(line).text().strip();
        if (explained.get(line)
                || words.isEmpty(line)
                || text.length() > 2000
                || words.kind(line) == LineKind.COMMENT) {
            return;
        }
        int from = words.first(line);
        String header = setting.headed() ? HeaderLines.misspelt(text) : null;
        if (header != null) {
            line(line, false, false);
        } else if (ASSIGNED.matcher(text).find()
                || (KEYED.matcher(text).find()
                        && words.nameAt(from, from + 1) != null
                        && text.matches(".*STO]? ?\\.?\\d,?")
                        && !words.hasProse(from, words.lineEnd(from)))
                || Stream.of(KEYED, TOLD)
                        .flatMap(pattern -> pattern.matcher(text).results())
                        .anyMatch(found -> isOnlyRecalled(found.group(1)))) {
            report.note(
                    words.lineNumber(from),
                    InputException.quote(text) + " sets a register, and was not applied: key it before the first run");
        }
    }

    private boolean isOnlyRecalled(String register) {
        String name = register.replace(" ", "").replaceFirst("^0(?=\\d)", "");
        return program.operations.contains("RCL " + name) && !program.operations.contains("STO " + name);
    }

    /** Nothing but ENTER keeps two numbers apart, whatever the lines suggest. */
    private void numbersRunTogether() {
        String before = "";
        boolean operand = false;
        for (Steps.Entry entry : steps.entries) {
            String keys = entry.row().keys();
            Name name = words.lexicon().name(keys);
            boolean number =
                    name != null && name.number() && !operand && !entry.layout().isCoded();
            if (number && !before.isEmpty() && before.length() + keys.length() > 2) {
                report.note(
                        words.lineNumber(entry.row().from()),
                        InputException.quote(before) + " and " + InputException.quote(keys)
                                + " run together into one number; ENTER between them keeps them apart");
            }
            before = number ? keys : "";
            operand = name != null && (!name.finished() || (operand && keys.matches("[-+*/x×÷−.]")));
        }
    }
}
