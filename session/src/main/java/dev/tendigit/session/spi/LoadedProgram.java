package dev.tendigit.session.spi;

import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.loader.Loader;

/**
 * A program as it was read, with its lines and notes.
 *
 * @param name the file or bundled program that it was asked for by, or the empty string if it was given as text
 */
public record LoadedProgram(String name, Listing listing) {
    /** The name without the {@code #2} that picks a part of a file. */
    public String file() {
        return Loader.fileOf(name);
    }
}
