package dev.tendigit.formats.spi.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.program.Listing;
import java.util.List;
import java.util.Set;

/** A kind of file that holds a program. It is a {@link Reader}, a {@link Writer} or both. */
public interface Format {
    /** What {@code --format} calls it. */
    String name();

    /** A format that is read. It is told by its contents, and only where they cannot tell by the file's name. */
    interface Reader extends Format {
        boolean recognises(InputFile source);

        /** Whether it calls {@link InputFile#choose} itself. */
        default boolean mayHoldSeveral() {
            return false;
        }

        /** Reads a file that it recognises. Faults go into the source's report, or are thrown as an {@link InputException}. */
        Listing read(InputFile source, ReadOptions options);
    }

    /** A format that is written. */
    interface Writer extends Format {
        /** The endings of file names that choose it, in lower case and with the point. */
        List<String> extensions();

        /** What it keeps besides the steps. */
        Set<ListingPart> keeps();

        /** What the emulator that it is for will get wrong or drop on reading this program, a sentence for each. */
        default List<String> warnings(Listing listing) {
            return List.of();
        }

        /** Whether a file holds only one of the two sides of a card. */
        default boolean isOneSideOfACard() {
            return false;
        }

        byte[] write(Listing listing);
    }

    /** A format that is written as UTF-8 text. */
    interface TextWriter extends Writer {
        String text(Listing listing);

        @Override
        default byte[] write(Listing listing) {
            return text(listing).getBytes(UTF_8);
        }
    }
}
