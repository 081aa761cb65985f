package dev.tendigit.formats.spi.loader;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ListingHeader;
import dev.tendigit.formats.internal.format.ListingFormat;
import dev.tendigit.formats.internal.listing.HeaderLines;
import dev.tendigit.formats.spi.file.FilePart;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The one way in and out for programs and cards, through the storage that the host supplies. */
public final class Loader {
    private final Storage storage;

    public Loader(Storage storage) {
        this.storage = storage;
    }

    /** Reads the file of this name, or else the bundled program. */
    public Listing load(String name, ReadOptions choices) {
        InputFile source = read(name)
                .or(() -> part(name))
                .or(() -> BundledPrograms.find(name, choices.model()))
                .or(() -> BundledPrograms.find(name, null))
                .orElseThrow(() -> missing(name, choices.model()));
        return parse(source, choices);
    }

    /** The name of the file that holds a program, such as {@code page.txt} for {@code page.txt#2}. */
    public static String fileOf(String name) {
        return FilePart.fileOf(name);
    }

    /** A name's {@code #} chooses a part only if no file has that very name. */
    private Optional<InputFile> part(String name) {
        String file = fileOf(name);
        return file.equals(name) ? Optional.empty() : read(file).map(source -> source.choosing(FilePart.of(name)));
    }

    /**
     * Whether anything would be lost if the file's one program were written back over it: prose, other programs, what
     * only another emulator understands, or whatever keeps it from being read.
     */
    public static boolean holdsMore(InputFile file, ReadOptions options) {
        InputFile source = file.choosing(FilePart.WHOLE);
        try {
            parse(source, options);
        } catch (InputException unreadable) {
            return !source.text().isBlank();
        }
        Format.Reader reader = Formats.readerOf(source);
        return source.report().hasPassedOver() || !(reader instanceof Format.Writer || reader instanceof ListingFormat);
    }

    private Optional<InputFile> read(String name) {
        try {
            return storage.read(name).map(contents -> new InputFile(name, contents));
        } catch (IOException e) {
            // A folder that happens to have a bundled program's name must not hide it.
            if (BundledPrograms.find(name, null).isPresent()) {
                return Optional.empty();
            }
            throw new InputException(name + ": " + e.getMessage(), e);
        }
    }

    private InputException missing(String name, @Nullable MachineModel model) {
        String bundled = (model == null ? MachineModel.all() : List.of(model))
                .stream()
                        .flatMap(each -> BundledPrograms.names(each).stream())
                        .distinct()
                        .sorted()
                        .collect(Collectors.joining(", "));
        return new InputException(name + ": no such file"
                + (name.contains(".") ? "" : " or bundled program (there are " + bundled + ")")
                + storage.placeOf(name).map("; looked for "::concat).orElse(""));
    }

    /**
     * Reads a program in whatever format it has. It comes with its notes.
     *
     * @throws InputException naming every faulty line
     */
    public static Listing parse(InputFile source, ReadOptions choices) {
        Format.Reader reader = Formats.readerOf(source);
        if (!reader.mayHoldSeveral()) {
            source.choose(1, only -> new InputFile.Entry(1, 1, ""));
        }
        Listing listing = reader.read(source, choices);
        MachineModel model = listing.model();
        if (choices.model() != null && !choices.model().equals(model)) {
            int line = listing.steps().isEmpty() ? 0 : listing.steps().get(0).line();
            throw source.refusal(
                    line,
                    "this program is for the " + model.name() + ", not the "
                            + choices.model().name());
        }
        if (listing.preset().card().isData() && !listing.steps().isEmpty()) {
            throw source.refusal(listing.steps().get(0).line(), "a data card holds no steps");
        }
        source.checkLength(listing);
        return listing.withNotes(source.report().conclude(choices.strict()));
    }

    /** Writes a file, unless it is a clipped card, or a source that would lose its form. Gives a warning if anything is lost that way. */
    public Optional<String> save(String name, Listing listing, Format.Writer format) {
        existingHeading(name, format);
        write(name, format.write(listing));
        return Formats.losses(listing, format).stream().reduce((one, next) -> one + "; " + next);
    }

    /** Writes program memory to a card. A program with no heading of its own leaves the writing on the card's face. */
    public void writeCard(String name, Listing memory) {
        Format.Writer format = Formats.writerFor(name, memory.model());
        ListingHeader face = existingHeading(name, format);
        Listing card = memory.heading().equals(ListingHeader.NONE) ? memory.with(face) : memory;
        write(name, format.write(card));
    }

    private ListingHeader existingHeading(String name, Format.Writer format) {
        Optional<InputFile> existing = name.equals("-") ? Optional.empty() : read(name);
        if (!format.equals(Formats.SOURCE)
                && existing.filter(Formats.SOURCE::recognises).isPresent()) {
            throw new InputException(name + ": the file is a source, which the " + format.name()
                    + " format would overwrite: choose another name");
        }
        ListingHeader heading = existing.map(HeaderLines::faceOf).orElse(ListingHeader.NONE);
        if (heading.clipped()) {
            throw new InputException(name + ": the card is clipped, so it cannot be overwritten");
        }
        return heading;
    }

    private void write(String name, byte[] contents) {
        try {
            storage.write(name, contents);
        } catch (IOException e) {
            throw new InputException(name + ": " + e.getMessage(), e);
        }
    }
}
