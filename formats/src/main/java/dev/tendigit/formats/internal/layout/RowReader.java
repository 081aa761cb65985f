package dev.tendigit.formats.internal.layout;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.internal.layout.Line.Token;
import dev.tendigit.formats.internal.layout.Row.Evidence;
import dev.tendigit.formats.spi.file.Choices;
import dev.tendigit.formats.spi.file.Dialect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the codes and keys of one row, in one order of columns, for one model. */
record RowReader(Columns columns, StepNames names, Keycodes keycodes, Choices.@Nullable Column prefer) {
    private static final int MOST_WORDS = 6;
    private static final int MOST_CODES = 6;

    /** What a row has after its step number, if it has one, and before its comment. */
    enum Columns {
        CODES_THEN_KEYS,
        KEYS_THEN_CODES,
        KEYS,
        CODES
    }

    MachineModel model() {
        return names.model();
    }

    /** The row that the rest of the line is, with nothing after it but a comment; or null. */
    @Nullable
    Row read(Line line, int from, @Nullable Instruction previous) {
        List<Token> tokens = line.tokens();
        for (Row row : candidates(tokens, from, previous)) {
            if (row.end() == tokens.size() || tokens.get(row.end()).startsComment()) {
                return row;
            }
            Row commented = beforeUnmarkedComment(row, line, from, previous);
            if (commented != null) {
                return commented;
            }
        }
        return null;
    }

    /** A comment with no marker must not be the rest of an instruction that was not understood. */
    private @Nullable Row beforeUnmarkedComment(Row row, Line line, int from, @Nullable Instruction previous) {
        List<Token> rest = line.wordsFrom(row.end(), false);
        if (columns == Columns.CODES) {
            return null;
        }
        if (columns == Columns.KEYS_THEN_CODES) {
            return rest.get(0).apart() || Keycodes.run(rest, 0, 1) == 0 ? row : null;
        }
        if (columns == Columns.CODES_THEN_KEYS) {
            int keys = from + Keycodes.run(line.tokens(), from, row.end() - from - 1);
            List<Token> whole = line.wordsFrom(keys, true);
            boolean cutShort = row.evidence() == Evidence.AGREED
                    && keys + whole.size() > row.end()
                    && names.read(Line.join(whole), previous) != null;
            return cutShort ? null : row;
        }
        String name = Line.join(line.tokens().subList(from, row.end()));
        StepNames.Named named = requireNonNull(names.read(name, previous));
        if (rest.get(0).apart()) {
            boolean operand =
                    !named.finished() && rest.size() == 1 && !rest.get(0).text().matches("\\p{L}{2}.*");
            return operand ? null : named.number() ? row.as(Evidence.LOOSE) : row;
        }
        boolean prose = rest.get(0).text().matches("\\(?\\p{L}{2}.*")
                && (rest.get(0).text().matches("\\p{Lu}\\p{Ll}{2,}") || !names.isAllKeys(Line.join(rest)));
        return prose && named.finished() && !name.equalsIgnoreCase("x") ? row.as(Evidence.LOOSE) : null;
    }

    /** Every way in which a row may start at this token, the most convincing first. */
    List<Row> candidates(List<Token> tokens, int from, @Nullable Instruction previous) {
        List<Row> rows = new ArrayList<>();
        switch (columns) {
            case KEYS -> keysAlone(tokens, from, previous, rows);
            case CODES -> codesAlone(tokens, from, rows);
            case CODES_THEN_KEYS -> codesThenKeys(tokens, from, previous, rows);
            case KEYS_THEN_CODES -> keysThenCodes(tokens, from, previous, rows);
        }
        rows.sort(Comparator.comparing(row -> row.evidence() == Evidence.DISAGREED));
        return rows;
    }

    private static int wordLimit(List<Token> tokens, int from) {
        int end = from;
        while (end < Math.min(tokens.size(), from + MOST_WORDS)
                && !tokens.get(end).startsComment()) {
            end++;
        }
        return end;
    }

    private void keysAlone(List<Token> tokens, int from, @Nullable Instruction previous, List<Row> rows) {
        for (int end = wordLimit(tokens, from); end > from; end--) {
            StepNames.Named named = names.read(Line.join(tokens.subList(from, end)), previous);
            // 07 is a step number or a keycode: nobody writes seven so.
            boolean padded =
                    named != null && named.number() && tokens.get(from).text().matches("0\\d+");
            if (named != null && !padded) {
                boolean codeLike = named.number() && Keycodes.run(tokens, from, 1) == 1;
                rows.add(new Row(named.steps(), end, codeLike ? Evidence.LOOSE : Evidence.NAMED, null));
            }
        }
    }

    private void codesAlone(List<Token> tokens, int from, List<Row> rows) {
        int end = from + Keycodes.run(tokens, from, MOST_CODES);
        List<Instruction> steps = keycodes.steps(tokens.subList(from, end));
        if (steps != null && steps.size() == 1) {
            rows.add(new Row(steps, end, Evidence.CODES_ALONE, null));
        }
    }

    private void codesThenKeys(List<Token> tokens, int from, @Nullable Instruction previous, List<Row> rows) {
        int last = from + Keycodes.run(tokens, from, MOST_CODES);
        for (int keys = last; keys > from; keys--) {
            for (int end = wordLimit(tokens, keys); end > keys; end--) {
                compare(tokens.subList(from, keys), tokens.subList(keys, end), end, previous, keys == last, rows);
            }
        }
        if (rows.isEmpty() && last > from && wordLimit(tokens, last) > last) {
            unnamed(
                    tokens.subList(from, last),
                    tokens.subList(last, endOfUnknownName(tokens, last)),
                    endOfUnknownName(tokens, last),
                    rows);
        }
    }

    private int endOfUnknownName(List<Token> tokens, int from) {
        boolean prefixed = wordLimit(tokens, from) > from + 1
                && !tokens.get(from + 1).apart()
                && names.isAllKeys(tokens.get(from).text());
        return from + (prefixed ? 2 : 1);
    }

    private void keysThenCodes(List<Token> tokens, int from, @Nullable Instruction previous, List<Row> rows) {
        for (int codes = wordLimit(tokens, from); codes > from; codes--) {
            for (int end = codes + Keycodes.run(tokens, codes, MOST_CODES); end > codes; end--) {
                compare(tokens.subList(codes, end), tokens.subList(from, codes), end, previous, true, rows);
            }
        }
        for (int codes = from + 1; rows.isEmpty() && codes <= Math.min(from + 3, wordLimit(tokens, from)); codes++) {
            int end = codes + Keycodes.run(tokens, codes, MOST_CODES);
            if (end > codes
                    && (end == tokens.size()
                            || tokens.get(end).apart()
                            || tokens.get(end).startsComment())) {
                unnamed(tokens.subList(codes, end), tokens.subList(from, codes), end, rows);
            }
        }
    }

    private void compare(
            List<Token> codes,
            List<Token> keys,
            int end,
            @Nullable Instruction previous,
            boolean mayDisagree,
            List<Row> rows) {
        String name = Line.join(keys);
        StepNames.Named named = names.read(name, previous);
        if (named == null) {
            return;
        }
        for (StepNames.Named reading : List.of(named, requireNonNull(names.read(name, null)))) {
            if (keycodes.agree(codes, reading.steps())) {
                rows.add(new Row(reading.steps(), end, Evidence.AGREED, null));
                return;
            }
        }
        if (mayDisagree) {
            rows.add(disagreement(codes, name, named.steps(), end));
        }
    }

    private Row disagreement(List<Token> codes, String name, List<Instruction> named, int end) {
        List<Instruction> coded = keycodes.steps(codes);
        if (prefer == Choices.Column.KEYS || (prefer == Choices.Column.CODES && coded != null)) {
            return new Row(
                    prefer == Choices.Column.KEYS ? named : requireNonNull(coded), end, Evidence.DISAGREED, null);
        }
        String foreign = Dialect.of(model()).foreign(Line.join(codes));
        String meaning = coded == null
                ? "no instruction"
                : coded.stream().map(Instruction::mnemonic).collect(Collectors.joining(" "));
        String problem = foreign != null
                ? InputException.quote(Line.join(codes) + " " + name) + " " + foreign
                : "the keycodes " + Line.join(codes) + " (" + meaning + ") disagree with the name "
                        + InputException.quote(name) + " ("
                        + named.stream().map(Instruction::keycodes).collect(Collectors.joining(" ")) + "); "
                        + (coded == null ? "--prefer keys" : "--prefer codes or --prefer keys") + " settles it";
        return new Row(named, end, Evidence.DISAGREED, problem);
    }

    /** Good keycodes beside a name that means nothing. */
    private void unnamed(List<Token> codes, List<Token> keys, int end, List<Row> rows) {
        List<Instruction> coded = keycodes.steps(codes);
        if (coded != null) {
            String name = Line.join(keys);
            String foreign = Dialect.of(model()).foreign(name);
            String problem = foreign != null
                    ? InputException.quote(name) + " " + foreign
                    : "unknown instruction " + InputException.quote(name) + "; its keycodes say "
                            + coded.get(0).mnemonic() + ", which --prefer codes takes";
            rows.add(new Row(coded, end, Evidence.LOOSE, prefer == Choices.Column.CODES ? null : problem));
        }
    }

    /** Why a line that should be a row is none. */
    String whyUnreadable(Line line, int from) {
        int codes = columns == Columns.CODES_THEN_KEYS ? Keycodes.run(line.tokens(), from, MOST_CODES) : 0;
        List<Token> words = line.wordsFrom(from + codes, columns != Columns.KEYS_THEN_CODES);
        if (words.isEmpty()) {
            return codes == 0 ? "the step has no instruction" : "the step has keycodes but no name";
        }
        String name = Line.join(words);
        return names.read(name, null) == null
                ? names.whyUnknown(name)
                : InputException.quote(name) + " lacks the keycodes that the other steps have";
    }
}
