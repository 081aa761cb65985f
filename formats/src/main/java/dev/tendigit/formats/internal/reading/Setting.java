package dev.tendigit.formats.internal.reading;

import dev.tendigit.formats.internal.rows.Words;
import dev.tendigit.formats.spi.file.Choices;
import dev.tendigit.formats.spi.file.Source;

/**
 * A page that is being read.
 *
 * @param headed whether it starts with a {@code model:} line, and so is meant to hold no prose
 */
record Setting(Source source, Words words, Choices choices, boolean headed) {}
