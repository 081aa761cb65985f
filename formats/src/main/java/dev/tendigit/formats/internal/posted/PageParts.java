package dev.tendigit.formats.internal.posted;

import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/** A page that Tendigit wrote, taken apart again. */
final class PageParts {
    /**
     * A row of the table of steps.
     *
     * @param cells the step's number, keycodes and keys, and last its comment; or only its text, if it has no such cells
     */
    record Row(int line, List<String> cells) {}

    record Line(int number, String text) {}

    final List<String> description = new ArrayList<>();
    final List<Row> steps = new ArrayList<>();

    /** The header lines at the end of the page, after the line that introduces them. */
    final List<Line> closing = new ArrayList<>();

    /** All other text. It was made from the closing lines, and is not read. */
    final StringBuilder derived = new StringBuilder();

    /** Whether the table of steps was found. */
    boolean hasSteps;

    /** Tells whether the derived text has been edited. Only its letters and digits count, which pasting leaves alone. */
    String checksum() {
        CRC32 sum = new CRC32();
        derived.chars().filter(c -> c < 128 && Character.isLetterOrDigit(c)).forEach(sum::update);
        return "%08x".formatted(sum.getValue());
    }

    /** Takes the description, without the blank line before and after it. */
    void describe(List<String> lines) {
        int from = !lines.isEmpty() && lines.get(0).isBlank() ? 1 : 0;
        int to = lines.size() > from && lines.get(lines.size() - 1).isBlank() ? lines.size() - 1 : lines.size();
        description.addAll(lines.subList(from, to));
    }
}
