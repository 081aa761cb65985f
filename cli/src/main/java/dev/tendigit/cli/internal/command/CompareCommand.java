package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.ProgressBar;
import dev.tendigit.cli.internal.io.Status;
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
import dev.tendigit.workshop.spi.VerdictReport;
import dev.tendigit.workshop.sweep.Cases;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Compares two programs: what they give, or else their steps.", footer = """
        With keys, both run on every case, and every stop and pause is compared.
        Without, the steps that differ are printed as by diff -u. Status 1 if any differs.
        Examples:
          tendigit compare old.29c new.rpn --for n=1..1000000 "{n} GSB 0"
          tendigit compare a.29c b.65 --for x=0..9:0.5 "{x} GSB 0" --keys-b "{x} A"
          tendigit compare old.29c new.rpn""")
final class CompareCommand extends Subcommand {
    @Mixin
    ProgramOptions options = new ProgramOptions();

    @Mixin
    CaseOptions cases = new CaseOptions();

    @Option(names = "--keys-b", paramLabel = "KEYS", description = "Other keys for B, which may be for another model.")
    @Nullable
    String keysB;

    @Option(
            names = "--keep",
            paramLabel = "LIST",
            description = "What to compare in place of X: any of x,y,z,t,lastx,registers.")
    @Nullable
    String keep;

    @Option(names = "--within", paramLabel = "SHARE", description = "Allows this relative difference, such as 1e-8.")
    double within;

    @Mixin
    Bounds bounds = new Bounds();

    @Option(names = "--json", description = "Prints the result as JSON.")
    boolean json;

    @Parameters(
            paramLabel = "A B [KEYS]",
            hideParamSyntax = true,
            description = "Two files or bundled programs, and then one line of keys.")
    List<String> words = new ArrayList<>();

    @Override
    int run(Console console) {
        RunOptions.refuseUnknownOptions(words, "compare");
        if (words.size() < 2) {
            throw new InputException("compare needs two programs; see tendigit compare --help");
        }
        if (words.get(0).equals("-") && words.get(1).equals("-")) {
            throw new InputException("standard input can be read only once");
        }
        if (words.size() > 2) {
            return cases.work(
                    console, words.subList(0, 2).contains("-"), (all, bar) -> compareResults(all, bar, console));
        }
        if (!cases.isEmpty() || keysB != null || keep != null || within != 0) {
            throw new InputException("comparing results needs keys after the two programs, such as \"{a} GSB 0\"");
        }
        return compareSteps(console);
    }

    private int compareResults(Cases all, ProgressBar bar, Console console) {
        String keys = String.join(" ", words.subList(2, words.size()));
        Comparison comparison = Comparison.of(calculator(words.get(0), console), calculator(words.get(1), console))
                .keep(keep == null ? Set.of(Keep.X) : Keep.parse(keep))
                .within(within)
                .onProgress(bar::reached)
                .onNote(bar::note);
        Verdict verdict = keysB == null ? comparison.run(keys, all) : comparison.run(keys, keysB, all);
        bar.close();
        VerdictReport report = new VerdictReport(words.get(0), words.get(1), verdict);
        (json ? List.of(Json.line(report.json())) : report.lines()).forEach(console::println);
        if (json) {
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

    private int compareSteps(Console console) {
        List<String> diff = Diff.of(
                words.get(0), options.load(words.get(0), console), words.get(1), options.load(words.get(1), console));
        (json ? List.of(Json.line(Json.object("same", diff.isEmpty(), "diff", diff))) : diff).forEach(console::println);
        return diff.isEmpty() ? Status.DONE : Status.FAILED;
    }
}
