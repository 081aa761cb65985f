package dev.tendigit.session.spi;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.formats.spi.loader.Loader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and writes the programs of one command, with or without a calculator. */
public final class ProgramFiles {
    private final GuardedStorage storage;
    private final ReadOptions options;

    /** Programs are read as the options say, whichever way they reach a calculator. */
    public ProgramFiles(Storage storage, ReadOptions options) {
        this(new GuardedStorage(storage), options);
    }

    private ProgramFiles(GuardedStorage storage, ReadOptions options) {
        this.storage = storage;
        this.options = options;
    }

    /** The same files, read in another way. */
    public ProgramFiles with(ReadOptions other) {
        return new ProgramFiles(storage, other);
    }

    /** The same files, read for this model, or with null for whichever they ask for. */
    public ProgramFiles forModel(@Nullable MachineModel model) {
        return with(options.with(model));
    }

    public GuardedStorage storage() {
        return storage;
    }

    public ReadOptions options() {
        return options;
    }

    /** Reads the file of this name, or else the bundled program. */
    public LoadedProgram read(String name) {
        Listing listing = new Loader(storage).load(name, options);
        storage.loaded(name);
        return new LoadedProgram(name, listing);
    }

    /** Reads a program from text, which messages call by this name. */
    public LoadedProgram parse(String called, String text) {
        return new LoadedProgram("", Loader.parse(InputFile.ofText(called, text), options));
    }

    /**
     * Writes a program, as {@code cp} would, unless the file is an input that holds more.
     *
     * @return a note of what the format has no place for, if anything
     */
    public List<Note> write(String name, Listing program, Format.Writer format) {
        storage.checkProgram(name, format, options);
        return new Loader(storage)
                .save(name, program, format).stream()
                        .map(losses -> new Note(Note.Kind.LOSS, Location.of(name), losses))
                        .toList();
    }

    /** The same, in the format that the name's extension asks for. */
    public List<Note> write(String name, Listing program) {
        return write(name, program, Formats.writerFor(name, program.model()));
    }

    boolean isSameFile(String one, String other) {
        return storage.identity(one).equals(storage.identity(other));
    }

    /** Whether the file has just this program, whatever its layout. */
    boolean holds(String name, Listing program) {
        try {
            return storage.existing(name).length > 0
                    && new Loader(storage)
                            .load(name, ReadOptions.of(program.model()))
                            .asStored()
                            .toListing()
                            .equals(program.toListing());
        } catch (InputException damaged) {
            return false;
        }
    }
}
