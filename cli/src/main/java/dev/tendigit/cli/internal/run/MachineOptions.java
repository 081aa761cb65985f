package dev.tendigit.cli.internal.run;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.StateFile;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Note;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.driver.BreakpointSyntax;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ProgramCodec;
import dev.tendigit.formats.spi.loader.Loader;
import dev.tendigit.formats.spi.loader.LoaderCodec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code run} and {@code repl} share: which machine, with what in it, and within which bounds. */
public final class MachineOptions {
    @Mixin
    public ProgramOptions file = new ProgramOptions();

    @Option(
            names = {"-p", "--program"},
            paramLabel = "PROGRAM",
            description = "A file, or the name of a bundled program.")
    public @Nullable String program;

    @Option(
            names = "--state",
            paramLabel = "FILE",
            description = "Keeps the whole machine in this file between commands.")
    public @Nullable String state;

    @Mixin
    public Bounds bounds = new Bounds();

    @Option(
            names = "--speed",
            paramLabel = "max|real",
            description = "real paces programs and pauses as the hardware would.")
    public Speed speed = Speed.MAX;

    @Option(
            names = "--break",
            paramLabel = "STEP",
            description = "Stops before this step, at a label such as \"LBL 2\", or \"if X < 0\". R/S goes on.")
    public List<String> breaks = new ArrayList<>();

    @Option(names = "--record", paramLabel = "FILE", description = "Writes what is keyed as a Gherkin feature.")
    public @Nullable String record;

    public @Nullable StateFile openState(Console console) {
        return state == null ? null : new StateFile(state, console);
    }

    /** How programs and cards are to be read. */
    public ProgramCodec codec() {
        return new LoaderCodec(file.choices());
    }

    /** The machine that the options ask for. A state that already holds the program is left as it is. */
    public Driver switchOn(@Nullable StateFile stateFile, Storage storage, ProgramCodec codec, Console console) {
        Snapshot saved = stateFile == null ? null : stateFile.read().orElse(null);
        MachineModel chosen = file.choices().model();
        if (saved != null && chosen != null && !chosen.equals(saved.model())) {
            throw new InputException(
                    state + ": the state is of an " + saved.model().name() + ", not an " + chosen.name());
        }
        MachineModel model = saved != null ? MachineModel.of(saved.model()) : chosen;
        Listing listing = program == null
                ? null
                : new Loader(storage).load(program, file.choices().with(model));
        Driver calculator = bounds.switchOn(
                listing != null ? listing.model() : model != null ? model : MachineModel.usual(), storage, codec);
        if (saved != null) {
            calculator.restore(saved);
        }
        if (listing != null
                && (saved == null
                        || !listing.instructions().equals(calculator.program().instructions()))) {
            calculator.load(listing);
            for (Note note : listing.notes()) {
                console.note(note.toString());
            }
        } else if (listing != null && listing.names().isFromSource()) {
            calculator.annotate(listing);
        }
        for (String place : breaks) {
            BreakpointSyntax.set(place, calculator);
        }
        return calculator;
    }
}
