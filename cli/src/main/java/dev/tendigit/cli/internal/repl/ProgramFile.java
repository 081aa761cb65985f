package dev.tendigit.cli.internal.repl;

import static java.util.Objects.requireNonNull;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.cli.internal.run.MachineOptions;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Model;
import dev.tendigit.core.Note;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.formats.spi.loader.Loader;
import dev.tendigit.session.spi.files.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The file of the program on the desk: loading, saving and editing it. */
final class ProgramFile implements AutoCloseable {
    private static final String SOURCE = ".rpn";

    private final Console console;
    private final UserFiles files;
    private final Loader loader;
    private final ReadOptions choices;
    private final Edits edits;

    private @Nullable String name;

    /** Program memory as it was when it last agreed with the file. */
    private Listing agreed;

    /** A copy of the program that was edited and refused. The next {@code :edit} goes on with it. */
    private @Nullable Path draft;

    ProgramFile(Console console, MachineOptions options, Driver calculator, Edits edits) {
        this.console = console;
        this.edits = edits;
        files = new UserFiles(console);
        loader = new Loader(files);
        choices = options.file.choices();
        name = options.program;
        agreed = calculator.program();
        edits.kept(agreed);
    }

    /** What messages call the program in memory. */
    String nameOf(Listing program) {
        return name != null && program.equals(agreed) ? name : "program";
    }

    /** Loads a program into the calculator of its model, which is the present one if that will do. */
    Reply load(String file, MachineModel present, Function<Model, Driver> calculators) {
        Listing listing;
        try {
            listing = loader.load(file, choices.with(present));
        } catch (InputException notForThisModel) {
            try {
                listing = loader.load(file, choices.with(null));
            } catch (InputException notForAny) {
                throw notForThisModel;
            }
        }
        Driver calculator = calculators.apply(listing.model());
        calculator.load(listing);
        agree(file, calculator);
        return loaded(file, listing, List.of());
    }

    private static Reply loaded(String what, Listing listing, List<String> more) {
        return Reply.of("loaded " + what + ": " + listing.instructions().size() + " steps for the "
                        + listing.model().name())
                .with(Stream.concat(listing.notes().stream().map(Note::toString), more.stream())
                        .toList());
    }

    private void agree(String file, Driver calculator) {
        name = file;
        agreed = calculator.program();
        edits.kept(agreed);
    }

    /** Only a listing of our own or a source is saved over without being named: any other may hold more than was loaded. */
    Reply save(String argument, Driver calculator) {
        MachineModel model = calculator.model();
        String file = argument.isEmpty()
                        && name != null
                        && agreed.model().equals(model)
                        && (name.endsWith(model.extension()) || isSource(name))
                ? name
                : argument;
        if (file.isEmpty()) {
            throw new InputException(":save needs a file, such as mine" + SOURCE + " or mine" + model.extension());
        }
        Listing program = file.equals(name) ? calculator.program().with(presetOf(file, model)) : calculator.program();
        if (isSource(file) && holds(file, program)) {
            agree(file, calculator);
            return Reply.of(file + " has this program already, and is left as it was written");
        }
        Optional<String> lost = loader.save(file, program, Formats.writerFor(file, model));
        if (isSource(file)) {
            calculator.annotate(loader.load(file, ReadOptions.of(model)));
        }
        agree(file, calculator);
        return Reply.of(Stream.concat(Stream.of("saved " + file), lost.stream()).toArray(String[]::new));
    }

    /** Writing a source again would lay it out anew. */
    private boolean holds(String file, Listing program) {
        try {
            return loader.load(file, ReadOptions.of(program.model())).asStored().equals(program.asStored());
        } catch (InputException goneOrDamaged) {
            return false;
        }
    }

    private static boolean isSource(String file) {
        return file.toLowerCase(Locale.ROOT).endsWith(SOURCE);
    }

    private Preset presetOf(String file, MachineModel model) {
        try {
            return loader.load(file, ReadOptions.of(model)).preset();
        } catch (InputException goneOrDamaged) {
            return Preset.NONE;
        }
    }

    Reply reload(Driver calculator) {
        if (name == null || name.equals("-")) {
            throw new InputException("the program has no file to read again");
        }
        return reload(name, calculator);
    }

    private Reply reload(String file, Driver calculator) {
        Listing earlier = calculator.program();
        Listing listing = revise(file, file, calculator);
        agree(file, calculator);
        return loaded(file, listing, moves(earlier, listing));
    }

    /** Values stay in their registers, so a name that has moved no longer finds its own. */
    private static List<String> moves(Listing earlier, Listing later) {
        List<String> moves = new ArrayList<>();
        earlier.names().registers().forEach((register, was) -> {
            Integer now = later.names().register(register);
            if (now != null && !now.equals(was)) {
                moves.add(register + " is now R" + now + ", and the value that it had is still in R" + was);
            }
        });
        return moves;
    }

    /** Takes the steps alone, so that the registers stay as they are. */
    private Listing revise(String file, String called, Driver calculator) {
        Listing earlier = calculator.program();
        Listing listing = loader.load(file, choices.with(calculator.model()));
        calculator.load(listing.with(Preset.NONE)
                .with(listing.names().isFromSource() ? listing.names().in(called) : listing.names()));
        calculator.debugger().followEdit(earlier);
        return listing;
    }

    /** A source is edited where it is. Anything else, and a program changed from the keyboard, is edited as a copy. */
    Reply edit(String argument, Driver calculator) {
        String file = argument.isEmpty()
                        && draft == null
                        && name != null
                        && isSource(name)
                        && calculator.program().equals(agreed)
                        && Files.isRegularFile(files.resolve(name))
                ? name
                : argument;
        if (file.isEmpty()) {
            return editCopy(calculator);
        }
        Editor.open(files.resolve(file), console);
        return reload(file, calculator);
    }

    private Reply editCopy(Driver calculator) {
        boolean fresh = draft == null;
        Path copy = draft == null ? copyOf(calculator.program()) : draft;
        try {
            Editor.open(copy, console);
        } catch (InputException failed) {
            draft = copy;
            dropDraft();
            throw fresh
                    ? failed
                    : new InputException(failed.getMessage() + ", and the refused edit is dropped", failed);
        }
        draft = copy;
        try {
            Listing earlier = calculator.program();
            Listing listing = revise(copy.toString(), "edit", calculator);
            dropDraft();
            return loaded("the edit, which :save keeps", listing, moves(earlier, listing));
        } catch (InputException refusal) {
            throw new InputException(Stream.concat(
                            refusal.faults().stream(),
                            Stream.of(Note.fault(
                                    Location.NOWHERE, "the program is as it was; :edit goes on with this text")))
                    .toList());
        }
    }

    private static Path copyOf(Listing program) {
        try {
            Path copy = Files.createTempFile("tendigit", SOURCE);
            return Files.write(copy, Formats.writerFor(SOURCE, program.model()).write(program));
        } catch (IOException e) {
            throw Disk.refusal("the temporary folder", e);
        }
    }

    private void dropDraft() {
        try {
            Files.deleteIfExists(requireNonNull(draft));
        } catch (IOException leftBehind) {
            // It is in the temporary folder, which is swept.
        }
        draft = null;
    }

    @Override
    public void close() {
        if (draft != null) {
            console.note("the edit that was refused is still in " + draft);
        }
    }
}
