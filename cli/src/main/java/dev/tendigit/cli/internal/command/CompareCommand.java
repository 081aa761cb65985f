package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.ProgressBar;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.cli.internal.run.Bounds;
import dev.tendigit.cli.internal.run.CaseOptions;
import dev.tendigit.cli.internal.run.ProgramOptions;
import dev.tendigit.cli.internal.run.RunOptions;
import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.session.spi.Session;
import dev.tendigit.workshop.Keep;
import dev.tendigit.workshop.compare.Comparison;
import dev.tendigit.workshop.compare.Diff;
import dev.tendigit.workshop.compare.Verdict;
import dev.tendigit.workshop.compare.VerdictReport;
import dev.tendigit.workshop.sweep.Cases;
import java.util.List;
import java.util.Set;

/** {@code tendigit compare}. */
final class CompareCommand extends Subcommand {
    private final ProgramOptions options = new ProgramOptions(this);
    private final CaseOptions cases = new CaseOptions(this);
    private final Option<String> keysB = text("--keys-b KEYS", "Other keys for B, which may be for another model.");
    private final Option<String> keep =
            text("--keep LIST", "What to compare in place of X: any of x,y,z,t,lastx,registers.");
    private final Option<Double> within = value(
                    Double.class, "--within SHARE", "Allows this relative difference, such as 1e-8.")
            .byDefault(0.0);
    private final Bounds bounds = new Bounds(this);
    private final Option<Boolean> json = flag("--json", "Prints the result as JSON.");
    private final Option<List<String>> parameters =
            parameters("A B [KEYS]", "Two files or bundled programs, and then one line of keys.");

    CompareCommand() {
        super("Compares two programs: what they give, or else their steps.", """
                With keys, both run on every case, and every stop and pause is compared.
                Without, the steps that differ are printed as by diff -u. Status 1 if any differs.
                Examples:
                  tendigit compare old.29c new.rpn --for n=1..1000000 "{n} GSB 0"
                  tendigit compare a.29c b.65 --for x=0..9:0.5 "{x} GSB 0" --keys-b "{x} A"
                  tendigit compare old.29c new.rpn""");
    }

    @Override
    boolean takesAnyWord() {
        return true;
    }

    @Override
    int run(Console console) {
        List<String> words = parameters.get();
        RunOptions.refuseUnknownOptions(words, "compare");
        if (words.size() < 2) {
            throw new InputException("compare needs two programs; see tendigit compare --help");
        }
        String a = words.get(0);
        String b = words.get(1);
        if (a.equals("-") && b.equals("-")) {
            throw new InputException("standard input can be read only once");
        }
        if (words.size() > 2) {
            String keys = String.join(" ", words.subList(2, words.size()));
            return cases.work(
                    console,
                    words.subList(0, 2).contains("-"),
                    (all, bar) -> compareResults(a, b, keys, all, bar, console));
        }
        if (!cases.isEmpty() || keysB.isGiven() || keep.isGiven() || within.get() != 0) {
            throw new InputException("comparing results needs keys after the two programs, such as \"{a} GSB 0\"");
        }
        return compareSteps(a, b, console);
    }

    private int compareResults(String a, String b, String keys, Cases all, ProgressBar bar, Console console) {
        Comparison comparison = Comparison.of(calculator(a, console), calculator(b, console))
                .keep(keep.isGiven() ? Keep.parse(keep.get()) : Set.of(Keep.X))
                .within(within.get())
                .onProgress(bar::reached)
                .onNote(bar::note);
        Verdict verdict = keysB.isGiven() ? comparison.run(keys, keysB.get(), all) : comparison.run(keys, all);
        bar.close();
        VerdictReport report = new VerdictReport(a, b, verdict);
        (json.get() ? List.of(Json.line(report.json())) : report.lines()).forEach(console::println);
        if (json.get()) {
            verdict.inconclusive().ifPresent(console::note);
        }
        return verdict.stopped() > 0 ? Status.LIMIT : verdict.agrees() ? Status.DONE : Status.FAILED;
    }

    private Calculator calculator(String file, Console console) {
        Session session = new Session(options.files(console));
        bounds.applyTo(session);
        session.load(session.files().read(file)).forEach(console::note);
        return session.calculator();
    }

    private int compareSteps(String a, String b, Console console) {
        List<String> diff = Diff.of(a, options.load(a, console), b, options.load(b, console));
        (json.get() ? List.of(Json.line(Json.object("same", diff.isEmpty(), "diff", diff))) : diff)
                .forEach(console::println);
        return diff.isEmpty() ? Status.DONE : Status.FAILED;
    }
}
