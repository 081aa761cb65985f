package dev.tendigit.formats;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.Program;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.loader.Formats;
import java.util.List;

/** Writes a program in any format, as {@code tendigit convert} does. */
public final class ProgramWriter {
    private ProgramWriter() {}

    /** The names of the formats in which this model's programs can be written. */
    public static List<String> formats(Model model) {
        return Formats.writers(MachineModel.of(model)).stream()
                .map(Format::name)
                .toList();
    }

    /**
     * The contents of a file that holds the program.
     *
     * @throws InputException if the format is not one of its model's {@link #formats}
     */
    public static byte[] write(Program program, String format) {
        Listing listing = Listing.of(program);
        return Formats.writerNamed(format, listing.model()).write(listing);
    }

    /** What {@link #write} would lose of the program, such as its comments, in words. */
    public static List<String> losses(Program program, String format) {
        Listing listing = Listing.of(program);
        return Formats.losses(listing, Formats.writerNamed(format, listing.model()));
    }
}
