package dev.tendigit.formats.internal.posted;

import java.nio.charset.StandardCharsets;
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

    /** Whether the closing lines go on to their end. */
    boolean hasEnd;

    /**
     * Tells whether the derived text has been edited. Only its letters and digits count, which pasting leaves alone, and not
     * a forum's tags around it.
     */
    String checksum() {
        String kept = derived.toString().replaceAll("(?i)\\[/?code]|[^a-z\\d]", "");
        CRC32 sum = new CRC32();
        sum.update(kept.getBytes(StandardCharsets.US_ASCII));
        return "%08x".formatted(sum.getValue());
    }

    /** Takes the next of the lines that follow the introduction of the closing lines. */
    void close(int number, String line) {
        String text = line.strip();
        if (hasEnd || text.startsWith(PostedFormat.END)) {
            hasEnd = true;
            derived.append(text);
        } else if (!text.isEmpty()) {
            closing.add(new Line(number, text));
        }
    }
}
