package dev.tendigit.formats.internal.layout;

import dev.tendigit.core.Instruction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows with keycodes and no step numbers. Keycodes that agree with a name are proof enough that a line is a row. */
final class CodedLayout implements Layout {
    @Override
    public Reading read(List<Line> page, RowReader reader) {
        Reading reading = new Reading(reader);
        List<Line> lines =
                page.stream().filter(line -> !line.isComment() && !line.isEnd()).toList();
        int first = -1;
        int last = -1;
        for (int i = 0; i < lines.size(); i++) {
            Row row = reader.read(lines.get(i), 0, i == 0 ? null : shiftOn(lines.get(i - 1), reader));
            if (row != null
                    && (row.isFirm()
                            || (row.evidence() == Row.Evidence.DISAGREED
                                    && row.end() == lines.get(i).tokens().size()
                                    && lines.size() == 1))) {
                first = first < 0 ? i : first;
                last = i;
            }
        }
        if (first < 0) {
            return reading;
        }
        while (first > 0
                && adjoins(lines.get(first - 1), lines.get(first), reader)
                && looksLikeRow(lines.get(first - 1), reader)) {
            first--;
        }
        while (last + 1 < lines.size()
                && adjoins(lines.get(last + 1), lines.get(last), reader)
                && looksLikeRow(lines.get(last + 1), reader)) {
            last++;
        }
        for (int i = first; i <= last && !reading.isOverfull(); i++) {
            take(lines.get(i), reader, reading);
        }
        return reading;
    }

    private static @Nullable Instruction shiftOn(Line line, RowReader reader) {
        Row row = line.tokens().get(0).text().length() > 3 ? null : reader.read(line, 0, null);
        return row == null ? null : row.last();
    }

    private static void take(Line line, RowReader reader, Reading reading) {
        Row row = reader.read(line, 0, reading.lastStep());
        if (row != null) {
            // "02 2" might as well be step 2, and any name might follow a step number that looks like a keycode.
            boolean weak = row.last().keycodes().startsWith("0") && row.steps().size() == 1;
            reading.add(line, row, row.isFirm() ? weak ? Row.Evidence.NAMED.weight : row.evidence().weight : 1);
        } else if (looksLikeRow(line, reader)) {
            reading.complain(line, () -> reader.whyUnreadable(line, 0));
        }
    }

    /** Across a blank line, only a row with good keycodes or a good name is taken for part of the listing. */
    private static boolean adjoins(Line line, Line row, RowReader reader) {
        int distance = Math.abs(line.number() - row.number());
        Row read = reader.read(line, 0, null);
        return distance == 1
                || (distance == 2
                        && read != null
                        && line.wordsFrom(read.end(), false).isEmpty());
    }

    private static boolean looksLikeRow(Line line, RowReader reader) {
        List<Line.Token> words = line.wordsFrom(0, false);
        int codes = reader.columns() == RowReader.Columns.KEYS_THEN_CODES ? words.size() - 1 : 0;
        return (Keycodes.run(words, codes, 1) == 1 && (words.size() <= 6 || reader.read(line, 0, null) != null))
                || (!words.get(0).text().matches("\\p{Lu}\\p{Ll}{2,}")
                        && reader.names().read(Line.join(words), null) != null);
    }
}
