package dev.tendigit.formats.internal.reading;

import static dev.tendigit.core.InputException.quote;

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

/** Notes whatever on the lines of a program's rows may be a step, though it was taken for a comment. */
final class StepsInComments {
    /** After one of these, a number or a sign belongs to the sentence, as in "loop to 08". */
    private static final Pattern LEADS_TO_A_NUMBER = Pattern.compile(
            "(?i)by|to|of|in|is|as|at|on|or|if|and|add|for|the|than|with|from|into|over|plus|minus|times|steps?|lines?|label|register|flag|subtract|press|key|\\W+");

    private static final Pattern GLUED = Pattern.compile("\\p{L}\\p{Ll}++([^\\p{Ll}.,;!?)'’].{0,12})");
    private static final int REACH = 200;

    private final Words words;
    private final ReadReport report;

    /** The rows in the order of the page. */
    private final List<Entry> entries;

    /** The program's last step, whose loss no gap in the numbers would show. */
    private final Entry last;

    /** The number that a step after it would have. */
    private final String due;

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
        due = Digits.padded(
                last.row().number() + 1, NumberWords.width(last.row().stepNumber()));
        shared = program.blocks.stream().anyMatch(Block::sharesLines);
        Map<Integer, Long> perLine = entries.stream()
                .collect(Collectors.groupingBy(entry -> words.line(entry.row().from()), Collectors.counting()));
        boolean oneCrowded = perLine.size() > 2
                && perLine.values().stream().filter(count -> count > 1).count() == 1;
        oneStepALine = entries.size() > 2
                && perLine.size() > 1
                && (!shared || (program.first().layout().isBare() && oneCrowded));
        lowerCase = entries.stream()
                .map(entry -> entry.row().keys())
                .allMatch(keys -> keys.equals(keys.toLowerCase(Locale.ROOT)));
    }

    static void account(DecodedRows steps, CandidateProgram program, Words words) {
        StepsInComments comments = new StepsInComments(steps, program, words);
        List<Entry> entries = comments.entries;
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            int next = i + 1 < entries.size() ? entries.get(i + 1).row().from() : words.size();
            if (entry.row().evidence() != Row.Evidence.DAMAGED || !entry.steps().isEmpty()) {
                comments.noteOddLine(entry, next);
                comments.noteBefore(entry.row(), i == 0);
                comments.noteAfter(entry, next);
            }
        }
    }

    /** "RTNPosted by", "STO 1 the sum" among bare names, "RCL 1 RCL 2" among single steps, and "SIN -1". */
    private void noteOddLine(Entry entry, int next) {
        Row row = entry.row();
        boolean bare = entry.layout().isBare();
        if (words.isGlued(row.from()) || words.isGlued(row.end())) {
            note(row.from(), quote(row.keys()) + " was parted from the words that are glued to it");
        } else if (bare && row.evidence() == Row.Evidence.LOOSE) {
            note(
                    row.from(),
                    quote(row.keys())
                            + " was taken for a step, and the words after it for a comment; a comment starts with ;");
        } else if (oneStepALine && next < words.lineEnd(row.end() - 1)) {
            note(row.from(), "the line was read as several steps, unlike the others");
        } else if (bare && next < words.lineEnd(row.from()) && isOneNameComeApart(row.from())) {
            note(row.from(), "the line was read as several steps, but without its spaces it is one");
        }
    }

    private boolean isOneNameComeApart(int from) {
        int end = words.beforeComment(from, Math.min(words.lineEnd(from), from + 4));
        OperationName whole = words.lexicon().name(words.text(from, end).replace(" ", ""));
        return words.startsLine(from) && whole != null && !whole.number();
    }

    /** The "51 +" or the "+" of "Key in 51 + 02 02 2", before the first row. */
    private void noteBefore(Row row, boolean first) {
        int from = row.from();
        while (first && !words.startsLine(from) && row.from() - from < 12 && !words.hasProse(from - 1, from)) {
            from--;
        }
        String quoted = quote(words.text(from, row.from()));
        int step = Words.find(
                from,
                row.from(),
                at -> words.isStepAt(at, row.from()) && !words.text(at).matches("00|[-*•>#]"));
        if (RowMatcher.agreement(words, from, row.from()) >= 0) {
            report.fault(words.lineNumber(from), quoted + " is a step, but lacks a column that the others have");
        } else if (step >= 0) {
            note(step, quoted + " was not taken for a step");
        }
    }

    private void noteAfter(Entry entry, int next) {
        int from = entry.row().end();
        // Where rows run together, a comment goes on to the next of them.
        boolean wraps = shared && next < words.size() && words.line(next) - words.line(from - 1) <= 1;
        int end = Math.min(from + REACH, wraps ? next : Math.min(next, words.lineEnd(from - 1)));
        RowLayout layout = entry.layout();
        boolean isLast = entry.equals(last);
        if ((layout.isCoded() && words.isVariable(from, end) && words.isApart(from) && !isLast)
                || spellsOut(entry.row(), end)) {
            return;
        }
        Comment comment = new Comment(entry, from, end);
        int step = layout.isNumbered() ? comment.amongNumbered() : comment.amongUnnumbered();
        step = step < 0 && isLast && layout.isCoded() ? RowMatcher.agreement(words, from, end) : step;
        step = step < 0 && isLast && comment.isCutOffRow() ? from : step;
        if (step >= 0) {
            note(
                    step,
                    quote(words.text(step, Math.min(end, step + 6)))
                            + " reads as a step, but was taken for a comment"
                            + (words.startsComment(from) ? "" : "; a comment starts with ;"));
        } else if (isLast && shared && layout.isNumbered()) {
            noteCutNumber(from);
        }
    }

    /** "+    add": the comment is a word for the row's own sign. */
    private boolean spellsOut(Row row, int end) {
        OperationName comment = end == row.end() + 1 ? words.nameAt(row.end(), end) : null;
        OperationName own = row.keys().length() == 1 ? words.lexicon().name(row.keys()) : null;
        return comment != null
                && own != null
                && comment.text().length() > 2
                && own.keycodes().containsAll(comment.keycodes());
    }

    /** The "1" of "10 RTN done 1", where rows run together. */
    private void noteCutNumber(int from) {
        int end = words.lineEnd(from - 1);
        int at = (end < words.size() && words.line(end) == words.line(end - 1) + 1 ? words.lineEnd(end) : end) - 1;
        String word = words.text(at);
        if (at >= from
                && NumberWords.number(word) != NumberWords.NONE
                && due.startsWith(word.substring(0, NumberWords.width(word)))
                && !isLedUpTo(words, at, from)) {
            note(at, quote(word) + " may be the start of a step that was cut off");
        }
    }

    private void note(int word, String text) {
        report.note(words.lineNumber(word), text);
    }

    static boolean isLedUpTo(Words words, int at, int from) {
        return at > from
                && (words.startsLine(at) || !words.isApart(at))
                && !words.isGlued(at)
                && !words.startsComment(at - 1)
                && LEADS_TO_A_NUMBER.matcher(words.text(at - 1)).matches();
    }

    /** The words after one row. Each search gives the word that may start a step, or -1. */
    private final class Comment {
        private final Entry entry;
        private final RowLayout layout;
        private final int from;
        private final int end;

        /** Where a marker such as ";" stands, or else the end. */
        private final int marker;

        Comment(Entry entry, int from, int end) {
            this.entry = entry;
            this.from = from;
            this.end = end;
            layout = entry.layout();
            marker = words.beforeComment(from, end);
        }

        int amongNumbered() {
            boolean mayHoldLast = shared || entry.equals(last) || entry.equals(entries.get(entries.size() - 1));
            int step = Words.find(
                    from, end, at -> (mayHoldLast && (isDueNumber(at) || isNearlyDueNumber(at))) || repeatsNumber(at));
            if (step >= 0 || isPaddedNumberAlone()) {
                return step >= 0 ? step : from;
            }
            return entry.equals(last) && (shared || words.hasProse(from, end))
                    ? closingName(shared ? end : marker, true)
                    : -1;
        }

        int amongUnnumbered() {
            int limit = shared || layout.isCoded() ? end : marker;
            int step = Words.find(from, limit, at -> isKeycode(at) || isName(at, limit) || endsInGluedName(at, limit));
            if (step >= 0 || hasNoProse(limit)) {
                return step >= 0 ? step : from;
            }
            return layout.isBare() || shared
                    ? closingName(limit, false)
                    : Words.find(from, limit, this::endsInGluedCode);
        }

        /** After step 06: "done 07 RTN", "done 07" or "done07". */
        private boolean isDueNumber(int at) {
            String word = words.text(at);
            if (!word.contains(due) || word.length() > due.length() + 1) {
                return word.contains(due) && words.nameAt(at, end) == null && isGluedToDue(word);
            }
            boolean standsFree = due.length() > 1 && isFree(at) && !words.hasProse(at + 1, Math.min(end, at + 2));
            return hasStepBeside(at) || standsFree || isGluedToDue(word);
        }

        private boolean isGluedToDue(String word) {
            boolean beforeName = word.startsWith(due)
                    && !word.matches("\\d+\\W?")
                    && words.lexicon().isNearMiss(word.substring(due.length()));
            boolean afterWord = word.endsWith(due) && !word.matches("[\\d.]+|\\p{Lu}.{1,2}");
            return word.length() > due.length() && word.length() < 20 && (beforeName || afterWord);
        }

        /** After step 06: "done O7 RTN". */
        private boolean isNearlyDueNumber(int at) {
            String word = words.text(at);
            boolean placed = at < marker && isFree(at) && (entry.equals(last) || words.isApart(at));
            return placed
                    && word.matches(".{0,3}\\d.{0,3}")
                    && hasStepBeside(at)
                    && Suggestions.distance(word.replaceFirst("[.)-]$", ""), due) <= 1;
        }

        /** "03 +    03 RTN". */
        private boolean repeatsNumber(int at) {
            String word = words.text(at);
            boolean placed = shared ? !layout.isCoded() : words.isApart(at) && NumberWords.isPadded(word);
            return placed
                    && at < marker
                    && NumberWords.number(word) == entry.row().number()
                    && !NumberWords.hasLetters(word)
                    && words.isStepAt(at + 1, end);
        }

        /** "03 STO    01". */
        private boolean isPaddedNumberAlone() {
            return from < end
                    && !layout.isCoded()
                    && NumberWords.isPadded(words.text(from))
                    && !words.hasProse(from, end);
        }

        /** "51 + add 24 RTM": a keycode that stands beside no word of prose. */
        private boolean isKeycode(int at) {
            if (!layout.isCoded() || !NumberWords.isCode(words.text(at))) {
                return false;
            }
            boolean beforeName = at + 1 < end
                    && !words.hasProse(at + 1, at + 2)
                    && (words.nameAt(at + 1, end) != null || words.lexicon().isNearMiss(words.text(at + 1)));
            boolean afterName = at > from
                    && !words.hasProse(at - 1, at)
                    && !words.startsComment(at - 1)
                    && !words.text(at - 1).matches("[=+*/x×]");
            return beforeName || afterName || (shared && isFree(at));
        }

        /** "+    then STO 1", where no column of numbers or keycodes would miss the step. */
        private boolean isName(int at, int limit) {
            OperationName name = words.nameAt(at, limit);
            return (layout.isBare() || shared) && name != null && name.isUnmistakable();
        }

        /** "+    the sumRTN". */
        private boolean endsInGluedName(int at, int limit) {
            Matcher glued = GLUED.matcher(words.text(at));
            return layout.isBare()
                    && (words.isApart(at + 1) || !words.hasProse(at + 1, limit))
                    && glued.matches()
                    && words.lexicon().isNearMiss(glued.group(1));
        }

        /** "51 + sum15 12 RTN". */
        private boolean endsInGluedCode(int at) {
            return words.text(at).matches(".*\\D\\d\\d|.+\\d{3}") && words.isStepAt(at + 1, end);
        }

        /** "3    ENTER", or whatever is no prose where rows run together. */
        private boolean hasNoProse(int limit) {
            return from < marker
                    && (shared || (layout.isBare() && words.nameAt(from, limit) != null))
                    && !words.hasProse(from, limit);
        }

        /** "+    the sum /": two rows that are joined end in the second's step. */
        private int closingName(int limit, boolean onlyUnmistakable) {
            return Words.find(from, limit, at -> {
                OperationName name = words.nameAt(at, limit);
                if (name == null || !isFree(at)) {
                    return false;
                }
                boolean endsColumn =
                        at + name.words() == limit || words.isApart(at + name.words()) || (shared && onlyUnmistakable);
                boolean writtenAsStep =
                        !onlyUnmistakable && (lowerCase || !name.text().matches("\\p{Ll}+"));
                return endsColumn && (name.isUnmistakable() || writtenAsStep);
            });
        }

        /** The "15" of "51 + 15", at the end of the text. */
        boolean isCutOffRow() {
            String word = words.text(from);
            return from < marker
                    && (shared || !words.isApart(from))
                    && !words.hasProse(from, marker)
                    && !word.equalsIgnoreCase("END")
                    && (word.matches("[\\d.]+") || words.lexicon().isNearMiss(word));
        }

        private boolean hasStepBeside(int at) {
            return layout.isNumberFirst() ? words.isStepAt(at + 1, end) : at > from && !words.hasProse(at - 1, at);
        }

        private boolean isFree(int at) {
            return !isLedUpTo(words, at, from);
        }
    }
}
