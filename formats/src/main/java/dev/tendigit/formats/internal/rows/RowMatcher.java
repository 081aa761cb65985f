package dev.tendigit.formats.internal.rows;

import dev.tendigit.formats.internal.rows.Row.Evidence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Every way in which a row of one layout may start at a word, whatever stands around it. */
public record RowMatcher(Words words, RowLayout layout) {
    private static final int MOST_CODES = 6;
    private static final Pattern MARK = Pattern.compile("[-–—/=·]|-{2,3}|\\.{2,}|[-=]>|→");

    /** The columns matched so far, with the keycodes as written and as a display would show them. */
    private record Start(
            int from,
            String stepNumber,
            String codes,
            String keycodes,
            @Nullable OperationName name) {}

    static boolean isMark(String word) {
        return !word.isEmpty()
                && !Character.isLetterOrDigit(word.charAt(0))
                && word.length() <= 40
                && MARK.matcher(word).matches();
    }

    /** Where among these words keycodes stand beside a name that agrees with them; or -1. */
    public static int agreement(Words words, int from, int end) {
        for (int at = from; at < end; at++) {
            for (RowLayout layout : RowLayout.ALL) {
                if (layout.isCoded()
                        && layout.isNamed()
                        && new RowMatcher(words, layout)
                                .at(at).stream()
                                        .anyMatch(row -> row.evidence() == Evidence.AGREED && row.end() <= end)) {
                    return at;
                }
            }
        }
        return -1;
    }

    /** The rows, the best borne out first, and of those the longest. They may run over line ends. */
    List<Row> at(int from) {
        if (!mayStart(from)) {
            return List.of();
        }
        List<Row> rows = new ArrayList<>();
        extend(new Start(from, "", "", "", null), 0, from, rows);
        rows.sort(Comparator.comparing(Row::evidence).thenComparing(Row::end, Comparator.reverseOrder()));
        return rows;
    }

    boolean mayStart(int from) {
        return switch (layout.columns().get(0)) {
            case NUMBER -> words.number(from) != NumberWords.NONE;
            case CODES -> words.codes(from) != null;
            case KEYS -> !words.namesAt(from).isEmpty();
        };
    }

    private void extend(Start start, int column, int at, List<Row> rows) {
        if (column == layout.columns().size()) {
            Evidence evidence = evidence(start);
            if (evidence != null) {
                rows.add(new Row(
                        start.from(),
                        at,
                        start.stepNumber(),
                        start.codes(),
                        start.name() == null ? "" : start.name().text(),
                        evidence));
            }
            return;
        }
        if (column == 0 || !layout.marked()) {
            match(start, column, at, rows);
        }
        if (column > 0 && (layout.marked() || layout.isCoded()) && isMark(words.text(at))) {
            match(start, column, at + 1, rows);
        }
    }

    private void match(Start start, int column, int at, List<Row> rows) {
        switch (layout.columns().get(column)) {
            case NUMBER -> {
                if (words.number(at) != NumberWords.NONE) {
                    extend(
                            new Start(start.from(), words.text(at), start.codes(), start.keycodes(), start.name()),
                            column + 1,
                            at + 1,
                            rows);
                }
            }
            case CODES -> matchCodes(start, column, at, rows);
            case KEYS ->
                words.namesAt(at)
                        .forEach(name -> extend(
                                new Start(start.from(), start.stepNumber(), start.codes(), start.keycodes(), name),
                                column + 1,
                                at + name.words(),
                                rows));
        }
    }

    private void matchCodes(Start start, int column, int at, List<Row> rows) {
        String keycodes = "";
        for (int end = at + 1; end <= at + MOST_CODES && words.codes(end - 1) != null; end++) {
            keycodes += (end == at + 1 ? "" : " ") + words.codes(end - 1);

            extend(
                    new Start(start.from(), start.stepNumber(), words.text(at, end), keycodes, start.name()),
                    column + 1,
                    end,
                    rows);
            if (end > at + 1 && words.startsLine(end - 1) && words.startsLine(end)) {
                break;
            }
        }
    }

    private @Nullable Evidence evidence(Start row) {
        if (!layout.isCoded()) {
            return Evidence.SINGLE;
        }
        String keycodes = row.keycodes();
        boolean plain = keycodes.equals(row.codes());
        OperationName name = row.name();
        if (name == null) {
            return plain && words.lexicon().isStep(keycodes) ? Evidence.SINGLE : null;
        }

        // Nothing is known of the keycodes of a printer's steps, or of another calculator's.
        return name.keycodes().contains(keycodes) && (plain || words.lexicon().isStep(keycodes))
                ? Evidence.AGREED
                : plain && row.codes().length() <= 8 && !isOperand(row.codes(), name) ? Evidence.DISAGREED : null;
    }

    /** The 07 of {@code GTO 07} is no wrong keycode, where a model has that step. */
    private boolean isOperand(String codes, OperationName name) {
        boolean follows = layout.columns().get(layout.columns().size() - 1) == RowLayout.Column.CODES;
        OperationName whole = follows && !name.finished() ? words.lexicon().name(name.text() + " " + codes) : null;
        return whole != null && !whole.keycodes().isEmpty();
    }
}
