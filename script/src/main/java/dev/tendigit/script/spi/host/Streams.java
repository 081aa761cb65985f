package dev.tendigit.script.spi.host;

import org.jspecify.annotations.Nullable;

/** A script's standard streams. One that can take no more throws {@link UncheckedIOException}, which ends the script. */
public interface Streams {
    /** A line of the script's results. */
    void print(String line);

    /** A line that the script prints beside its results. */
    void printError(String line);

    /** A line of Tendigit's own, about the script. */
    void note(String message);

    /** The next line of input, or null at its end. */
    @Nullable
    String readLine();
}
