package dev.tendigit.cli.internal.run;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.cli.internal.options.OptionGroup;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.session.spi.ProgramFiles;

/** What a user may settle about a program file. */
public final class ProgramOptions extends OptionGroup {
    public final Option<String> model = modelId(
            "-m, --model MODEL",
            "One of ${COMPLETION-CANDIDATES}. By default, the program's or state's model, else hp29c.");
    private final Option<ReadOptions.Column> prefer = last(value(
            ReadOptions.Column.class,
            "--prefer codes|keys",
            "Which to believe where a listing's keycodes and names disagree."));
    private final Option<String> printAs =
            last(text("--print-as PAUSE|R/S", "Puts this step in the place of each of an HP-19C's print steps."));
    private final Option<Boolean> strict = last(flag("--strict", "Refuses a program that would load with notes."));

    public ProgramOptions(OptionGroup owner) {
        super(owner);
    }

    public ReadOptions choices() {
        return new ReadOptions(
                model.isGiven() ? MachineModel.named(model.get()) : null,
                prefer.orNull(),
                printAs.orNull(),
                strict.get());
    }

    /** The user's programs, read as these options say. */
    public ProgramFiles files(Console console) {
        return new ProgramFiles(new UserFiles(console), choices());
    }

    /** Reads a program, and tells of its notes. */
    public Listing load(String name, Console console) {
        return load(name, files(console), console);
    }

    public static Listing load(String name, ProgramFiles files, Console console) {
        Listing listing = files.read(name).listing();
        listing.notes().forEach(console::note);
        return listing;
    }
}
