package dev.tendigit.cli.internal.run;

import dev.tendigit.core.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of {@code run}. */
public final class RunOptions {
    @Mixin
    MachineOptions machine = new MachineOptions();

    @Option(names = "--json", description = "Prints the whole machine as one JSON object for each line.")
    boolean json;

    @Option(
            names = "--batch",
            description = "Starts every line from the same initial machine, and goes on after a refused one.")
    boolean batch;

    @Option(
            names = "--keep-going",
            description = "Answers every line of input, a refused or blank one too, and keeps the machine.")
    boolean keepGoing;

    @Mixin
    CaseOptions cases = new CaseOptions();

    @Option(names = "--csv", description = "With --for, prints a table for a spreadsheet.")
    boolean csv;

    @Option(names = "--plot", description = "With --for, draws X against the first name.")
    boolean plot;

    @Option(names = "--plot-file", paramLabel = "FILE.svg", description = "With --for, draws that in a file.")
    @Nullable
    String plotFile;

    @Option(names = "--trace", description = "Prints each executed step with the stack, to standard error.")
    boolean trace;

    @Option(
            names = "--profile",
            description = "Prints each step's count and share of the real time, to standard error.")
    boolean profile;

    @Parameters(
            paramLabel = "KEYS",
            description = "One line of keys. With none, each line of standard input is pressed.")
    List<String> keys = new ArrayList<>();

    public RunOptions() {}

    /** The options of a command line that is {@code run} and then only keys. */
    public RunOptions(String[] command) {
        keys.addAll(Arrays.asList(command).subList(1, command.length));
    }

    /** Keys may start with a minus sign, so a misspelt option arrives among them. */
    public static void refuseUnknownOptions(List<String> words, String command) {
        for (String word : words) {
            if (word.startsWith("--")) {
                throw new InputException(
                        "unknown option " + InputException.quote(word) + "; see tendigit " + command + " --help");
            }
        }
    }

    /** Refuses what does not go together. */
    void check() {
        refuseUnknownOptions(keys, "run");
        if (cases.isEmpty()) {
            refuseIf(
                    csv || plot || plotFile != null, "--csv, --plot and --plot-file need cases, such as --for a=1..10");
            return;
        }
        refuseIf(keys.isEmpty(), "--for needs keys as arguments, such as \"{a} GSB 0\"");
        refuseIf(json ? csv || plot : csv && plot, "choose one of --json, --csv and --plot; --plot-file goes with any");
        refuseIf(batch || keepGoing, "--batch and --keep-going are for lines of keys, and do not go with --for");
        refuseIf(
                trace || profile || !machine.breaks.isEmpty() || machine.record != null || machine.speed == Speed.REAL,
                "--trace, --profile, --break, --record and --speed real follow one run, and do not go with --for");
        refuseIf(
                plotFile != null && !plotFile.matches("(?is).*\\.svg|-|/dev/.*"),
                "a plot is written as SVG, so the name of its file must end in .svg");
    }

    private static void refuseIf(boolean wrong, String message) {
        if (wrong) {
            throw new InputException(message);
        }
    }
}
