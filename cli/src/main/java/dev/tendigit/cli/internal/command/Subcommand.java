package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.options.OptionGroup;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** A command: its options, its help and its work. */
abstract class Subcommand extends OptionGroup {
    private final String summary;
    private final String notes;

    /** The notes end the help, and are printed as they are written. */
    Subcommand(String summary, String notes) {
        this.summary = summary;
        this.notes = notes;
    }

    /** Does the work, and gives the exit status. */
    abstract int run(Console console);

    /** Whether a word that starts with a minus sign but is no option is a parameter, as the keys {@code -5} are. */
    boolean takesAnyWord() {
        return false;
    }

    /** The parser that gives this command's options their values. A command has only one. */
    CommandLine parser(String name) {
        CommandSpec spec = toSpec().name(name);
        spec.usageMessage()
                .description(summary)
                .footer("", notes)
                .sortOptions(false)
                .abbreviateSynopsis(true);
        spec.parser()
                .expandAtFiles(false)
                .overwrittenOptionsAllowed(true)
                .unmatchedOptionsArePositionalParams(takesAnyWord());
        return new CommandLine(spec);
    }
}
