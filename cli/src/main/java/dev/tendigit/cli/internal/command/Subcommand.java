package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What every command has. */
@Command(sortOptions = false, abbreviateSynopsis = true)
abstract class Subcommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 99,
            description = "Prints this help.")
    boolean help;

    /** Does the work, and gives the exit status. */
    abstract int run(Console console);
}
