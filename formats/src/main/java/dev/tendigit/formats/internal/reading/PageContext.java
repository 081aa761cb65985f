package dev.tendigit.formats.internal.reading;

import dev.tendigit.formats.internal.rows.Words;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;

/**
 * A page that is being read.
 *
 * @param headed whether it starts with a {@code model:} line, and so is meant to hold no prose
 */
record PageContext(InputFile source, Words words, ReadOptions options, boolean headed) {}
