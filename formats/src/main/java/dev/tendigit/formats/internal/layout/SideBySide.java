package dev.tendigit.formats.internal.layout;

import dev.tendigit.formats.internal.layout.Line.Token;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Puts one below the other the columns of a listing that is printed side by side and numbered downwards. */
record SideBySide(StepNumbers numbers, RowReader reader) {
    private static final int MOST_LINES = 1000;

    List<Line> unfold(List<Line> lines) {
        BitSet atLineStart = new BitSet();
        int top = -1;
        for (int i = 0; i < lines.size(); i++) {
            int number = numbers.of(lines.get(i));
            top = top < 0 && number == 1 && pieces(lines.get(i), new BitSet()).size() > 1 ? i : top;
            if (top >= 0
                    && number != StepNumbers.NONE
                    && i < top + MOST_LINES
                    && !reader.candidates(lines.get(i).tokens(), 1, null).isEmpty()) {
                atLineStart.set(number, number <= atLineStart.length() + 2);
            }
        }
        if (top < 0 || !startsSecondColumn(pieces(lines.get(top), atLineStart))) {
            return lines;
        }
        List<Line> steps = new ArrayList<>();
        int end = top;
        while (end < lines.size()
                && end < top + MOST_LINES
                && numbers.of(lines.get(end)) != StepNumbers.NONE
                && (end == top || numbers.of(lines.get(end)) > numbers.of(lines.get(end - 1)))
                && (lines.get(end).number() <= lines.get(Math.max(top, end - 1)).number() + 2)
                && (atLineStart.get(numbers.of(lines.get(end)))
                        || lines.get(end).number()
                                == lines.get(Math.max(top, end - 1)).number() + 1
                        || end == top)) {
            steps.addAll(pieces(lines.get(end++), atLineStart));
        }
        steps.sort(Comparator.comparingInt(numbers::of));
        return Stream.of(lines.subList(0, top), steps, lines.subList(end, lines.size()))
                .flatMap(List::stream)
                .toList();
    }

    private boolean startsSecondColumn(List<Line> pieces) {
        if (pieces.size() < 2) {
            return false;
        }
        Row row = reader.read(pieces.get(1), 1, null);
        return StepNumbers.isPadded(pieces.get(1).tokens().get(0))
                || (row != null && (row.isFirm() || row.evidence() == Row.Evidence.DISAGREED))
                || pieces.get(1).tokens().size() <= 3;
    }

    /** Cuts a line before each higher step number that stands apart, or right after an instruction. */
    private List<Line> pieces(Line line, BitSet atLineStart) {
        List<Token> tokens = line.tokens();
        List<Line> pieces = new ArrayList<>();
        int from = 0;
        for (int at = 2; at + 1 < Math.min(tokens.size(), MOST_LINES); at++) {
            int number = numbers.of(tokens.get(at));
            if (number > numbers.of(tokens.get(from))
                    && !atLineStart.get(number)
                    && at > from + 1
                    && endsRow(tokens, from, at)) {
                pieces.add(Line.of(tokens.subList(from, at)));
                from = at;
            }
        }
        pieces.add(from == 0 ? line : Line.of(tokens.subList(from, tokens.size())));
        return pieces;
    }

    private boolean endsRow(List<Token> tokens, int from, int at) {
        List<Row> rows = reader.candidates(tokens.subList(0, at), from + 1, null);
        if (reader.columns() == RowReader.Columns.KEYS) {
            return tokens.get(at).apart()
                    || (!rows.isEmpty()
                            && rows.get(0).end() == at
                            && !reader.candidates(tokens, at + 1, null).isEmpty());
        }
        // Among keycodes a number proves nothing, so both sides must be rows.
        return !rows.isEmpty()
                && reader.candidates(tokens, at + 1, null).stream()
                        .anyMatch(row -> row.evidence() == Row.Evidence.AGREED
                                || tokens.get(at).apart());
    }
}
