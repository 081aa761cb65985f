package dev.tendigit.formats.internal.layout;

import dev.tendigit.core.Instruction;
import dev.tendigit.formats.internal.layout.Line.Token;
import dev.tendigit.formats.spi.file.Dialect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each step a line of its own, where text taken from a web page has them all on one, perhaps wrapped. */
record RunTogether(StepNumbers numbers, RowReader reader) {
    /** The most words that a step's comment may have. */
    private static final int LONGEST_ROW = 120;

    private static final int MOST_TOKENS = 10_000;
    private static final int MOST_TRIES = 200;

    List<Line> separate(List<Line> lines) {
        int tries = 0;
        for (int i = 0; i < lines.size(); i++) {
            List<Token> tokens = lines.get(i).tokens();
            for (int start = 0; start + 3 < tokens.size() && tries < MOST_TRIES; start++) {
                if (numbers.of(tokens.get(start)) == 1 && startsHere(lines, i, start)) {
                    return separate(lines, i, start);
                }
                tries += numbers.of(tokens.get(start)) == 1 ? 1 : 0;
            }
        }
        return lines;
    }

    private boolean startsHere(List<Line> lines, int index, int start) {
        List<Token> tokens = lines.get(index).tokens();
        boolean padded = StepNumbers.isPadded(tokens.get(start));
        boolean secondBelow = start == 0 && index + 1 < lines.size() && numbers.of(lines.get(index + 1)) == 2;
        if (secondBelow || !(padded || isBelievable(tokens, start, null))) {
            return false;
        }
        int next = nextStep(tokens, start, null);
        // Keycode 01 in the middle of an ordinary row is no start.
        return next >= 0
                && (start == 0 || numbers.of(lines.get(index)) == StepNumbers.NONE || numbers.of(lines.get(index)) == 0)
                && (padded || nextStep(tokens, next, null) >= 0);
    }

    private List<Line> separate(List<Line> lines, int index, int start) {
        List<Token> tokens = new ArrayList<>();
        for (int i = index; i < lines.size() && tokens.size() < MOST_TOKENS; i++) {
            tokens.addAll(lines.get(i).tokens());
        }
        List<Line> separated = new ArrayList<>(lines.subList(0, index));
        Instruction previous = null;
        int from = start;
        for (int next; (next = nextStep(tokens, from, previous)) >= 0; from = next) {
            Line line = Line.of(tokens.subList(from, next));
            Row row = reader.read(line, 1, previous);
            previous = row == null ? null : row.last();
            separated.add(line);
        }
        List<Row> last = reader.candidates(tokens, from + 1, previous);
        int lastLine = tokens.get(last.isEmpty() ? from : last.get(0).end() - 1).line();
        List<Token> rest = tokens.subList(from, tokens.size()).stream()
                .filter(token -> token.line() <= lastLine)
                .toList();
        boolean closed = rest.size() > 2 && rest.get(rest.size() - 1).text().equals("END");
        separated.add(Line.of(closed ? rest.subList(0, rest.size() - 1) : rest));
        lines.stream().filter(line -> line.number() > lastLine).forEach(separated::add);
        return separated;
    }

    /** Where the step after the one at {@code from} starts, or -1. A faulty one counts, so that it gets reported. */
    private int nextStep(List<Token> tokens, int from, @Nullable Instruction previous) {
        int number = numbers.of(tokens.get(from));
        List<Row> rows = reader.candidates(tokens, from + 1, previous);
        for (Row row : rows) {
            if (follows(tokens, row.end(), number, row) && isBelievable(tokens, row.end(), row.last())) {
                return row.end();
            }
        }
        Row row = rows.isEmpty() ? null : rows.get(0);
        Instruction last = row == null ? null : row.last();
        int comment = row == null
                ? from + 2
                : row.evidence() == Row.Evidence.AGREED || reader.columns() == RowReader.Columns.KEYS
                        ? row.end()
                        : from + 2;
        int limit = comment;
        while (limit < Math.min(tokens.size() - 1, from + LONGEST_ROW)
                && tokens.get(limit).line() <= tokens.get(from).line() + 2) {
            limit++;
        }
        for (int at = comment; at < limit; at++) {
            // In "loop to step 12 12 RTN" the step starts at the second 12.
            if (follows(tokens, at, number, row)
                    && isBelievable(tokens, at, last)
                    && !(follows(tokens, at + 1, number, row) && isBelievable(tokens, at + 1, last))) {
                return at;
            }
        }
        return faultyStep(tokens, from, comment, limit, row);
    }

    private int faultyStep(List<Token> tokens, int from, int comment, int limit, @Nullable Row row) {
        int number = numbers.of(tokens.get(from));
        int unread = -1;
        for (int at = comment; at < limit; at++) {
            int found = numbers.of(tokens.get(at));
            boolean direct = row != null
                    && at == row.end()
                    && tokens.get(at).line() == tokens.get(at - 1).line();
            if (follows(tokens, at, number, row)) {
                boolean coded = reader.columns() != RowReader.Columns.KEYS
                        && !reader.candidates(tokens, at + 1, null).isEmpty();
                if (direct || coded) {
                    return at;
                }
                unread = at;
            } else if (found != StepNumbers.NONE && isBelievable(tokens, at, null)) {
                boolean near = found > number
                        && found <= number + 10
                        && tokens.get(at).line() == tokens.get(from).line();
                if (direct || near || reader.columns() != RowReader.Columns.KEYS) {
                    return unread >= 0 ? unread : at;
                }
            }
        }
        return -1;
    }

    private boolean follows(List<Token> tokens, int at, int number, @Nullable Row row) {
        int found = at + 1 < tokens.size() ? numbers.of(tokens.get(at)) : StepNumbers.NONE;
        return found == number + 1
                || (row != null && found == number + row.steps().size());
    }

    private boolean isBelievable(List<Token> tokens, int at, @Nullable Instruction previous) {
        boolean several = Dialect.of(reader.model()).hasLinesOfSeveralSteps();
        return reader.candidates(tokens, at + 1, previous).stream()
                .anyMatch(row -> (several || row.steps().size() == 1)
                        && (row.evidence() == Row.Evidence.AGREED || reader.columns() == RowReader.Columns.KEYS));
    }
}
