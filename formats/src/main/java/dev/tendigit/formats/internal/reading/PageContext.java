package dev.tendigit.formats.internal.reading;

import dev.tendigit.formats.internal.rows.Words;
import dev.tendigit.formats.spi.file.FilePart;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;

/**
 * A page that is being read.
 *
 * @param headed whether it starts with a {@code model:} line, and so is meant to hold no prose
 */
record PageContext(InputFile source, Words words, ReadOptions options, boolean headed) {
    /** The name that chooses the lines of these words. */
    String nameOf(int from, int end) {
        return FilePart.lines(words.lineNumber(from), words.lineNumber(end - 1)).nameIn(source.name());
    }
}
