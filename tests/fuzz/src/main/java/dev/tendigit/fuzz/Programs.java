package dev.tendigit.fuzz;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.formats.spi.loader.Loader;
import dev.tendigit.workshop.Review;

/** Any file is a program or is refused. One that is read can be checked, loaded, and written in every format. */
public final class Programs {
    private Programs() {}

    public static void fuzzerTestOneInput(byte[] file) {
        Listing listing;
        try {
            listing = Loader.parse(new InputFile("file", file), ReadOptions.NONE);
        } catch (InputException refusal) {
            Expect.faultsOf("file", refusal);
            return;
        }
        Expect.that(Review.of(listing).steps() <= listing.model().capacity(), "too many steps were read");
        for (Format.Writer writer : Formats.writers(listing.model())) {
            byte[] written;
            try {
                written = writer.write(listing);
            } catch (InputException refusal) {
                Expect.that(refusal.getMessage().startsWith("the example "), "a writer refuses the program");
                continue;
            }
            // A CSV file names the model in each row, so one with no steps is refused as empty.
            if (writer.name().equals("csv") && listing.instructions().isEmpty()) {
                continue;
            }
            String name = "copy" + writer.extensions().stream().findFirst().orElse("");
            Listing copy = Loader.parse(new InputFile(name, written), ReadOptions.of(listing.model()));
            Expect.that(copy.instructions().equals(listing.instructions()), name + " changes the steps");
        }
        Calculator calculator = listing.model().newCalculator();
        calculator.load(listing);
        Expect.survivesTheStateFile(calculator);
    }
}
