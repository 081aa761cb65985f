package dev.tendigit.cli.internal.run;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.session.spi.ProgramFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a user may settle about a program file. */
public final class ProgramOptions {
    @Option(
            names = {"-m", "--model"},
            paramLabel = "MODEL",
            description = "hp29c or hp65. By default, the program's or state's model, else hp29c.")
    public @Nullable String model;

    @Option(
            names = "--prefer",
            paramLabel = "codes|keys",
            description = "Which to believe where a listing's keycodes and names disagree.")
    public ReadOptions.@Nullable Column prefer;

    @Option(
            names = "--print-as",
            paramLabel = "PAUSE|R/S",
            description = "Puts this step in the place of each of an HP-19C's print steps.")
    public @Nullable String printAs;

    @Option(names = "--strict", description = "Refuses a program that would load with notes.")
    public boolean strict;

    public ReadOptions choices() {
        return new ReadOptions(model == null ? null : MachineModel.named(model), prefer, printAs, strict);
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
