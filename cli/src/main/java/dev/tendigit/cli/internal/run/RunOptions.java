package dev.tendigit.cli.internal.run;

import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.cli.internal.options.OptionGroup;
import dev.tendigit.core.InputException;
import java.util.List;

/** The arguments of {@code run}. */
public final class RunOptions extends OptionGroup {
    final MachineOptions machine = new MachineOptions(this);
    final Option<Boolean> json = flag("--json", "Prints the whole machine as one JSON object for each line.");
    final Option<Boolean> batch =
            flag("--batch", "Starts every line from the same initial machine, and goes on after a refused one.");
    final Option<Boolean> keepGoing =
            flag("--keep-going", "Answers every line of input, a refused or blank one too, and keeps the machine.");
    final CaseOptions cases = new CaseOptions(this);
    final Option<Boolean> csv = flag("--csv", "With --for, prints a table for a spreadsheet.");
    final Option<Boolean> plot = flag("--plot", "With --for, draws X against the first name.");
    final Option<String> plotFile = text("--plot-file FILE.svg", "With --for, draws that in a file.");
    final Option<Boolean> trace = flag("--trace", "Prints each executed step with the stack, to standard error.");
    final Option<Boolean> profile =
            flag("--profile", "Prints each step's count and share of the real time, to standard error.");
    final Option<List<String>> keys =
            parameters("[KEYS...]", "One line of keys. With none, each line of standard input is pressed.");

    public RunOptions(OptionGroup owner) {
        super(owner);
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
        refuseUnknownOptions(keys.get(), "run");
        if (cases.isEmpty()) {
            refuseIf(
                    csv.get() || plot.get() || plotFile.isGiven(),
                    "--csv, --plot and --plot-file need cases, such as --for a=1..10");
            return;
        }
        refuseIf(keys.get().isEmpty(), "--for or --rows needs keys as arguments, such as \"{a} GSB 0\"");
        refuseIf(
                json.get() ? csv.get() || plot.get() : csv.get() && plot.get(),
                "choose one of --json, --csv and --plot; --plot-file goes with any");
        refuseIf(
                batch.get() || keepGoing.get(),
                "--batch and --keep-going are for lines of keys, and do not go with --for");
        refuseIf(
                trace.get()
                        || profile.get()
                        || !machine.breaks.get().isEmpty()
                        || machine.record.isGiven()
                        || machine.speed.get() == Speed.REAL,
                "--trace, --profile, --break, --record and --speed real follow one run, and do not go with --for");
        refuseIf(
                plotFile.isGiven() && !plotFile.get().matches("(?is).*\\.svg|-|/dev/.*"),
                "a plot is written as SVG, so the name of its file must end in .svg");
    }

    private static void refuseIf(boolean wrong, String message) {
        if (wrong) {
            throw new InputException(message);
        }
    }
}
