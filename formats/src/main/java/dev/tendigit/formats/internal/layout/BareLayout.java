package dev.tendigit.formats.internal.layout;

import dev.tendigit.core.Instruction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One operation a line and nothing else, but perhaps a comment set apart. Nothing marks such a listing off from the
 * prose around it, so whatever might be a mistyped step is reported rather than passed over.
 */
final class BareLayout implements Layout {
    /** What the keys of a worked example, or the entries of a register table, are made of. */
    private static final Pattern EXAMPLE = Pattern.compile("[\\d.A-E]|ENTER|CHS|EEX|R/S|GSB \\d");

    private static final Pattern TITLE_WORD = Pattern.compile("\\p{Lu}\\p{Ll}{2,}");
    private static final Pattern PROSE = Pattern.compile(
            ".*(?:\\p{Lu}\\p{Ll}{2}|(?i:hp|program|keys|code)|```|---|===|\\[|\\p{Ll}{3}.*\\p{Ll}{3} | \\p{Ll}{3}).*|.*[:!]|.*\\p{L}\\.");

    /** Lines that follow one another, none of them prose. */
    private record Block(List<Line> lines, int rows, boolean mightBeExample) {}

    @Override
    public Reading read(List<Line> page, RowReader reader) {
        List<Block> blocks =
                blocks(page.stream().filter(line -> !line.isComment()).toList(), reader);
        Reading reading = new Reading(reader);
        Block main = blocks.stream()
                .max(Comparator.comparing((Block block) -> !block.mightBeExample())
                        .thenComparing(Block::rows))
                .orElse(null);
        for (Block block : blocks) {
            if (block.mightBeExample() && !block.equals(main)) {
                continue;
            }
            Line first = block.lines().get(0);
            Row opening = row(first, reader, null);
            if (!reading.entries().isEmpty()
                    && (opening == null || !opening.steps().get(0).mnemonic().startsWith("LBL"))) {
                Line prose = page.get(page.indexOf(reading.entries()
                                .get(reading.entries().size() - 1)
                                .line())
                        + 1);
                reading.complain(
                        prose, () -> reader.whyUnreadable(prose, 0) + "; a comment inside a listing starts with ;");
            }
            block.lines().stream()
                    .takeWhile(line -> !reading.isOverfull())
                    .forEach(line -> take(line, reader, reading));
            if (reading.isOverfull()) {
                break;
            }
        }
        return reading;
    }

    private static void take(Line line, RowReader reader, Reading reading) {
        Row row = row(line, reader, reading.lastStep());
        if (row == null) {
            reading.complain(line, () -> reader.whyUnreadable(line, 0));
        } else {
            reading.add(line, row, row.evidence().weight);
        }
    }

    private static @Nullable Row row(Line line, RowReader reader, @Nullable Instruction previous) {
        Row row = reader.read(line, 0, previous);
        boolean setApart = row != null
                && (line.wordsFrom(row.end(), false).isEmpty()
                        || line.tokens().get(row.end()).apart());
        return setApart && !line.text().strip().endsWith(":") ? row : null;
    }

    private static List<Block> blocks(List<Line> lines, RowReader reader) {
        List<Block> blocks = new ArrayList<>();
        for (int from = 0, end; from < lines.size(); from = end + 1) {
            end = from;
            while (end < lines.size() && !isProse(lines, end, reader)) {
                end++;
            }
            List<Line> block = withoutStrayEnds(lines.subList(from, end), reader);
            List<Row> rows = block.stream()
                    .map(line -> row(line, reader, null))
                    .filter(Objects::nonNull)
                    .toList();
            if (!rows.isEmpty()) {
                boolean example = rows.stream()
                        .flatMap(row -> row.steps().stream())
                        .allMatch(step -> EXAMPLE.matcher(step.mnemonic()).matches());
                blocks.add(new Block(block, rows.size(), example));
            }
        }
        return blocks;
    }

    private static boolean isProse(List<Line> lines, int index, RowReader reader) {
        Line line = lines.get(index);
        if (row(line, reader, null) != null) {
            return index == 0 && isTitle(lines);
        }
        List<Line.Token> column = line.wordsFrom(0, true);
        boolean startsLikeStep = reader.read(line, 0, null) != null
                && !TITLE_WORD.matcher(column.get(0).text()).matches()
                && column.get(0).text().length() > 2;
        boolean wedged = index > 0
                && lines.get(index - 1).number() == line.number() - 1
                && row(lines.get(index - 1), reader, null) != null
                && !(index == 1 && isTitle(lines));
        if (wedged
                && (startsLikeStep || column.size() == 1)
                && !line.isEnd()
                && Character.isLetter(line.text().strip().charAt(0))
                && !line.text().strip().endsWith(":")) {
            return false;
        }
        return line.isEnd()
                || column.size() > 3
                || line.text().length() > 200
                || line.text().strip().endsWith(":")
                || PROSE.matcher(Line.join(column)).matches();
    }

    /** A program may well be called "Mean", which is also an instruction. */
    private static boolean isTitle(List<Line> lines) {
        return lines.size() > 1
                && TITLE_WORD.matcher(lines.get(0).text().strip()).matches()
                && lines.stream()
                        .skip(1)
                        .limit(200)
                        .noneMatch(line -> line.text().strip().matches("(Lbl|Sto|Rcl|Gto|Rtn|Enter)\\b.*"));
    }

    /** Drops unreadable lines at either end that a blank line sets off from a listing which itself has none. */
    private static List<Line> withoutStrayEnds(List<Line> block, RowReader reader) {
        int from = 0;
        int end = block.size();
        while (from < end && row(block.get(from), reader, null) == null) {
            from++;
        }
        while (end > from && row(block.get(end - 1), reader, null) == null) {
            end--;
        }
        int spacing =
                end - from > 1 && block.get(end - 1).number() - block.get(from).number() >= 2 * (end - from - 1)
                        ? 2
                        : 1;
        while (from > 0
                && from < end
                && block.get(from).number() - block.get(from - 1).number() <= spacing) {
            from--;
        }
        while (end > from
                && end < block.size()
                && block.get(end).number() - block.get(end - 1).number() <= spacing) {
            end++;
        }
        return block.subList(from, end);
    }
}
