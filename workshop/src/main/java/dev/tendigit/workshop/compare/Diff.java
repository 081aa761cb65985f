package dev.tendigit.workshop.compare;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Program;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.core.spi.program.StepAlignment;
import dev.tendigit.formats.spi.json.ReadingJson;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The steps in which two programs differ, as {@code diff -u} would print them with one step to a line. */
public final class Diff {
    private static final int CONTEXT = 3;

    /** A line, with how many steps of each program come before it. */
    private record Row(char mark, String step, int beforeA, int beforeB) {}

    private Diff() {}

    /** The lines, or none if the presets and the steps are the same. Comments and names do not count. */
    public static List<String> of(String nameA, Program a, String nameB, Program b) {
        List<Row> rows = rows(steps(a), steps(b));
        BitSet shown = new BitSet();
        for (int i = 0; i < rows.size(); i++) {
            if (rows.get(i).mark() != ' ') {
                shown.set(Math.max(0, i - CONTEXT), Math.min(rows.size(), i + CONTEXT + 1));
            }
        }
        List<String> lines = presetChanges(presets(a), presets(b));
        if (!lines.isEmpty() || !shown.isEmpty()) {
            lines.addAll(0, List.of("--- " + nameA, "+++ " + nameB));
        }
        for (int first = shown.nextSetBit(0); first >= 0; first = shown.nextSetBit(shown.nextClearBit(first))) {
            List<Row> hunk = rows.subList(first, shown.nextClearBit(first));
            lines.add("@@ -" + span(hunk.get(0).beforeA(), hunk, '+') + " +"
                    + span(hunk.get(0).beforeB(), hunk, '-') + " @@");
            hunk.forEach(row -> lines.add(row.mark() + row.step()));
        }
        return lines;
    }

    private static List<String> presetChanges(List<String> a, List<String> b) {
        List<String> lines = new ArrayList<>();
        a.stream().filter(line -> !b.contains(line)).forEach(line -> lines.add("-" + line));
        b.stream().filter(line -> !a.contains(line)).forEach(line -> lines.add("+" + line));
        if (!lines.isEmpty()) {
            lines.add(0, "@@ presets @@");
        }
        return lines;
    }

    /** Those that differ from a fresh machine's, since a memory image holds a value for everything. */
    private static List<String> presets(Program program) {
        Preset preset = Listing.of(program).preset();
        List<String> lines = new ArrayList<>();
        preset.usedRegisters()
                .forEach((number, value) -> lines.add("register " + number + ": " + ReadingJson.brief(value)));
        preset.stack().forEach((level, value) -> {
            if (!value.isZero()) {
                lines.add(ReadingJson.name(level) + ": " + ReadingJson.brief(value));
            }
        });
        if (preset.format() != null && !preset.format().equals(DisplayFormat.FRESH)) {
            lines.add("display: " + preset.format());
        }
        if (preset.angle() != null && preset.angle() != AngleMode.DEG) {
            lines.add("angle: " + preset.angle());
        }
        return lines;
    }

    private static List<Step> steps(Program program) {
        return program.instructions().stream().map(Step::of).toList();
    }

    private static List<Row> rows(List<Step> a, List<Step> b) {
        StepAlignment alignment = new StepAlignment(a, b);
        List<Row> rows = new ArrayList<>();
        for (int i = 0, j = 0; i < a.size() || j < b.size(); ) {
            if (i < a.size() && alignment.placeOf(i + 1) == 0) {
                rows.add(new Row('-', a.get(i).instruction().mnemonic(), i++, j));
            } else if (i < a.size() && alignment.placeOf(i + 1) == j + 1) {
                rows.add(new Row(' ', a.get(i).instruction().mnemonic(), i++, j++));
            } else {
                rows.add(new Row('+', b.get(j).instruction().mnemonic(), i, j++));
            }
        }
        return rows;
    }

    private static String span(int before, List<Row> hunk, char otherSide) {
        long steps = hunk.stream().filter(row -> row.mark() != otherSide).count();
        return (steps == 0 ? before : before + 1) + (steps == 1 ? "" : "," + steps);
    }
}
