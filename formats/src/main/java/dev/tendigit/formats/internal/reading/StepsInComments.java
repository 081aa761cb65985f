package dev.tendigit.formats.internal.reading;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.notation.Suggestions;
import dev.tendigit.formats.internal.reading.DecodedRows.Entry;
import dev.tendigit.formats.internal.rows.NumberWords;
import dev.tendigit.formats.internal.rows.OperationName;
import dev.tendigit.formats.internal.rows.Row;
import dev.tendigit.formats.internal.rows.RowLayout;
import dev.tendigit.formats.internal.rows.RowMatcher;
import dev.tendigit.formats.internal.rows.Words;
import dev.tendigit.formats.spi.file.ReadReport;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Notes whatever on the lines of a program's rows may be a step, though it was taken for a comment. */
final class StepsInComments {
    /** After one of these, a number or a sign belongs to the sentence. */
    private static final Pattern LEADS_TO_A_NUMBER = Pattern.compile(
            "(?i)by|to|of|in|is|as|at|on|or|if|and|add|for|the|than|with|from|into|over|plus|minus|times|steps?|lines?|label|register|flag|subtract|press|key|\\W+");

    private static final Pattern GLUED = Pattern.compile("\\p{L}\\p{Ll}++([^\\p{Ll}.,;!?)'’].{0,12})");
    private static final int REACH = 200;

    private final Words words;
    private final ReadReport report;
    private final List<Entry> entries;
    private final Entry last;
    private final boolean shared;
    private final boolean oneStepALine;
    private final boolean lowerCase;

    private StepsInComments(DecodedRows steps, CandidateProgram program, Words words) {
        this.words = words;
        report = steps.report;
        entries = steps.entries.stream()
                .sorted(Comparator.comparingInt(entry -> entry.row().from()))
                .toList();
        last = steps.entries.get(steps.entries.size() - 1);
        shared = program.blocks.stream().anyMatch(Block::sharesLines);
        oneStepALine = isOneStepALine(program.first().layout());
        lowerCase = entries.stream()
                .allMatch(entry -> entry.row().keys().equals(entry.row().keys().toLowerCase(Locale.ROOT)));
    }

    /** Whether a line of several steps would stand out. */
    private boolean isOneStepALine(RowLayout layout) {
        Map<Integer, Long> counts = entries.stream()
                .collect(Collectors.groupingBy(entry -> words.line(entry.row().from()), Collectors.counting()));
        long crowded = counts.values().stream().filter(count -> count > 1).count();
        return entries.size() > 2
                && counts.size() > 1
                && (!shared || (layout.isBare() && crowded == 1 && counts.size() > 2));
    }

    static void account(DecodedRows steps, CandidateProgram program, Words words) {
        StepsInComments comments = new StepsInComments(steps, program, words);
        for (int i = 0; i < comments.entries.size(); i++) {
            comments.account(i);
        }
    }

    private void account(int index) {
        Entry entry = entries.get(index);
        Row row = entry.row();
        if (row.evidence() == Row.Evidence.DAMAGED && entry.steps().isEmpty()) {
            return;
        }
        int line = words.lineNumber(row.from());
        int next = index + 1 < entries.size() ? entries.get(index + 1).row().from() : words.size();
        int end = Math.min(next, words.lineEnd(row.end() - 1));
        if (words.isGlued(row.from()) || words.isGlued(row.end())) {
            report.note(line, InputException.quote(row.keys()) + " was parted from the words that are glued to it");
        } else if (row.evidence() == Row.Evidence.LOOSE && entry.layout().isBare()) {
            report.note(
                    line,
                    InputException.quote(row.keys())
                            + " was taken for a step, and the words after it for a comment; a comment starts with ;");
        } else if (oneStepALine && next < words.size() && words.line(next) == words.line(row.end() - 1)) {
            report.note(line, "the line was read as several steps, unlike the others");
        } else if (entry.layout().isBare() && next < words.lineEnd(row.from()) && isOneNameComeApart(row.from())) {
            report.note(line, "the line was read as several steps, but without its spaces it is one");
        }
        if (index == 0) {
            beforeFirst(row);
        }
        int from = row.end();
        // Where rows run together, a comment goes on to the next of them.
        int limit = Math.min(
                shared && next < words.size() && words.line(next) - words.line(from - 1) <= 1 ? next : end,
                from + REACH);
        if (entry.layout().isCoded() && words.isVariable(from, limit) && words.isApart(from) && !entry.equals(last)) {
            return;
        }
        int doubtful = entry.layout().isNumbered()
                ? amongNumbered(entry, from, limit)
                : amongUnnumbered(entry.layout(), from, limit);
        if (doubtful < 0 && entry.layout().isCoded() && entry.equals(last)) {
            doubtful = RowMatcher.agreement(words, from, limit);
        }
        if (doubtful < 0 && entry.equals(last) && (shared || !words.isApart(from))) {
            doubtful = stump(from, words.beforeComment(from, limit));
        }
        if (doubtful < 0 && entry.equals(last) && shared && entry.layout().isNumbered()) {
            noteCutNumber(row);
        }
        if (doubtful >= 0) {
            report.note(
                    words.lineNumber(doubtful),
                    InputException.quote(words.text(doubtful, Math.min(limit, doubtful + 6)))
                            + " reads as a step, but was taken for a comment"
                            + (words.startsComment(from) ? "" : "; a comment starts with ;"));
        }
    }

    /** A copied page may have a space before each superscript, as in "SIN -1". */
    private boolean isOneNameComeApart(int from) {
        int end = words.beforeComment(from, Math.min(words.lineEnd(from), from + 4));
        OperationName whole = words.lexicon().name(words.text(from, end).replace(" ", ""));
        return words.startsLine(from) && whole != null && !whole.number();
    }

    /** What stands before the first row on its line, after any prose. */
    private void beforeFirst(Row row) {
        int from = row.from();
        while (!words.startsLine(from) && row.from() - from < 12 && !words.hasProse(from - 1, from)) {
            from--;
        }
        if (RowMatcher.agreement(words, from, row.from()) >= 0) {
            report.fault(
                    words.lineNumber(from),
                    InputException.quote(words.text(from, row.from()))
                            + " is a step, but lacks a column that the others have");
            return;
        }
        for (int at = from; at < row.from(); at++) {
            if (NumberWords.isCode(words.text(at))
                    ? !words.text(at).equals("00")
                    : words.nameAt(at, row.from()) != null && !words.text(at).matches("[-*•>#]")) {
                report.note(
                        words.lineNumber(at),
                        InputException.quote(words.text(from, row.from())) + " was not taken for a step");
                return;
            }
        }
    }

    /** The numbers show a step that is lost, unless it is the last. */
    private int amongNumbered(Entry entry, int from, int end) {
        Row row = entry.row();
        boolean numberFirst = entry.layout().columns().get(0) == RowLayout.Column.NUMBER;
        String due = due();
        boolean mayHoldLast = shared || entry.equals(last) || entry.equals(entries.get(entries.size() - 1));
        boolean marked = false;
        for (int at = from; at < end; at++) {
            String word = words.text(at);
            marked |= words.startsComment(at);
            OperationName name = at + 1 < end ? words.nameAt(at + 1, end) : null;
            boolean stepAfter = name != null || (at + 1 < end && NumberWords.isCode(words.text(at + 1)));
            boolean stepBeside = numberFirst ? stepAfter : at > from && !words.hasProse(at - 1, at);
            boolean free = !isLedUpTo(words, at, from);
            if (mayHoldLast
                    && word.contains(due)
                    && (word.length() > due.length() + 1
                            ? words.nameAt(at, end) == null && isStepWithout(word, due)
                            : stepBeside
                                    || (free && due.length() > 1 && !words.hasProse(at + 1, Math.min(end, at + 2)))
                                    || isStepWithout(word, due))) {
                return at;
            }
            if (mayHoldLast
                    && free
                    && !marked
                    && word.matches(".{0,3}\\d.{0,3}")
                    && stepBeside
                    && Suggestions.distance(word.replaceFirst("[.)-]$", ""), due) <= 1
                    && (entry.equals(last) || words.isApart(at))) {
                return at;
            }
            if (!marked
                    && NumberWords.number(word) == row.number()
                    && !NumberWords.hasLetters(word)
                    && stepAfter
                    && (shared ? !entry.layout().isCoded() : words.isApart(at) && NumberWords.isPadded(word))) {
                return at;
            }
        }
        if (from < end
                && !entry.layout().isCoded()
                && NumberWords.isPadded(words.text(from))
                && !words.hasProse(from, end)) {
            return from;
        }
        return entry.equals(last) && (shared || words.hasProse(from, end))
                ? lastName(from, shared ? end : words.beforeComment(from, end), true)
                : -1;
    }

    private boolean isStepWithout(String word, String number) {
        return word.length() > number.length()
                && word.length() < 20
                && ((word.startsWith(number)
                                && words.lexicon().isNearMiss(word.substring(number.length()))
                                && !word.matches("\\d+\\W?"))
                        || (word.endsWith(number) && !word.matches("[\\d.]+|\\p{Lu}.{1,2}")));
    }

    private int amongUnnumbered(RowLayout layout, int from, int limit) {
        int end = shared || layout.isCoded() ? limit : words.beforeComment(from, limit);
        for (int at = from; at < end; at++) {
            OperationName name = words.nameAt(at, end);
            boolean beside = (at + 1 < end
                            && (words.nameAt(at + 1, end) != null
                                    || words.lexicon().isNearMiss(words.text(at + 1)))
                            && !words.hasProse(at + 1, at + 2))
                    || (at > from
                            && !words.hasProse(at - 1, at)
                            && !words.startsComment(at - 1)
                            && !words.text(at - 1).matches("[=+*/x×]"));
            boolean code = layout.isCoded()
                    && NumberWords.isCode(words.text(at))
                    && (beside || (shared && !isLedUpTo(words, at, from)));
            if (code
                    || (layout.isBare() && endsInGluedName(at, end))
                    || (name != null && name.isUnmistakable() && (layout.isBare() || shared))) {
                return at;
            }
        }
        if (from < end
                && !words.startsComment(from)
                && (shared || (layout.isBare() && words.nameAt(from, end) != null))
                && !words.hasProse(from, end)) {
            return from;
        }
        return layout.isBare() || shared ? lastName(from, end, false) : gluedCode(from, end);
    }

    private boolean endsInGluedName(int at, int end) {
        Matcher glued = GLUED.matcher(words.text(at));
        return (at + 1 == end || words.isApart(at + 1) || !words.hasProse(at + 1, end))
                && glued.matches()
                && words.lexicon().isNearMiss(glued.group(1));
    }

    /** Two rows that are joined end in the second's step. */
    private int lastName(int from, int end, boolean onlyUnmistakable) {
        for (int at = from; at < end; at++) {
            OperationName name = words.nameAt(at, end);
            boolean endsColumn = name != null
                    && (at + name.words() == end || words.isApart(at + name.words()) || (shared && onlyUnmistakable));
            if (name != null
                    && endsColumn
                    && !isLedUpTo(words, at, from)
                    && (name.isUnmistakable()
                            || (!onlyUnmistakable && (lowerCase || !name.text().matches("\\p{Ll}+"))))) {
                return at;
            }
        }
        return -1;
    }

    /** Where rows run together, text that is cut off may end in the start of the next step's number. */
    private void noteCutNumber(Row row) {
        int end = words.lineEnd(row.end() - 1);
        if (end < words.size() && words.line(end) == words.line(end - 1) + 1) {
            end = words.lineEnd(end);
        }
        String word = words.text(end - 1);
        if (end > row.end()
                && NumberWords.number(word) != NumberWords.NONE
                && due().startsWith(word.substring(0, NumberWords.width(word)))
                && !isLedUpTo(words, end - 1, row.end())) {
            report.note(
                    words.lineNumber(end - 1),
                    InputException.quote(word) + " may be the start of a step that was cut off");
        }
    }

    private String due() {
        return Digits.padded(
                last.row().number() + 1, NumberWords.width(last.row().stepNumber()));
    }

    /** What is left of a row where the text was cut off. */
    private int stump(int from, int end) {
        return from < end
                        && !words.hasProse(from, end)
                        && !words.text(from).equalsIgnoreCase("END")
                        && (words.text(from).matches("[\\d.]+")
                                || words.lexicon().isNearMiss(words.text(from)))
                ? from
                : -1;
    }

    private int gluedCode(int from, int end) {
        return IntStream.range(from, end - 1)
                .filter(at -> words.text(at).matches(".*\\D\\d\\d|.+\\d{3}")
                        && (NumberWords.isCode(words.text(at + 1)) || words.nameAt(at + 1, end) != null))
                .findFirst()
                .orElse(-1);
    }

    static boolean isLedUpTo(Words words, int at, int from) {
        return at > from
                && (words.startsLine(at) || !words.isApart(at))
                && !words.isGlued(at)
                && !words.startsComment(at - 1)
                && LEADS_TO_A_NUMBER.matcher(words.text(at - 1)).matches();
    }
}
