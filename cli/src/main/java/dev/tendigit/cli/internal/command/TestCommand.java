package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.io.Style;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.cli.internal.run.ProgramOptions;
import dev.tendigit.core.InputException;
import dev.tendigit.features.spi.gherkin.Project;
import dev.tendigit.features.spi.gherkin.StepCatalog;
import dev.tendigit.features.spi.gherkin.Suite;
import dev.tendigit.features.spi.gherkin.SuiteRequest;
import dev.tendigit.features.spi.glue.Glue;
import dev.tendigit.script.spi.ScriptGlue;
import dev.tendigit.session.spi.files.Watchlist;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Runs Gherkin features. With no path, it runs those of the working folder.", footer = """

        Examples:
          tendigit test --steps
          tendigit test --suite --tags "@hp65 and not @games"
          tendigit test root.feature:12 --glue steps.js --watch
          tendigit test features --min-coverage 100 --report lcov:lcov.info""")
final class TestCommand extends Subcommand {
    @Option(names = "--tags", paramLabel = "EXPRESSION", description = "Runs only the scenarios whose tags match.")
    List<String> tags = new ArrayList<>();

    @Option(
            names = "--name",
            paramLabel = "PATTERN",
            description = "Runs only the scenarios whose names have this regular expression in them.")
    List<String> names = new ArrayList<>();

    @Option(names = "--dry-run", description = "Only looks the steps up, and tells of those that are unknown.")
    boolean dryRun;

    @Option(names = "--fail-fast", description = "Stops at the first scenario that fails.")
    boolean failFast;

    @Option(names = "--watch", description = "Runs again whenever a feature, a program or the glue changes.")
    boolean watch;

    @Option(names = "--coverage", description = "Prints the steps that never ran, and the tests that went one way.")
    boolean coverage;

    @Option(names = "--min-coverage", paramLabel = "PERCENT", description = "Also fails if a program has less.")
    @Nullable
    Double least;

    @Option(
            names = "--report",
            paramLabel = "KIND:FILE",
            description = "Also writes a report: html:FILE, junit:FILE or lcov:FILE.")
    List<String> reports = new ArrayList<>();

    @Option(
            names = "--glue",
            paramLabel = "FILE",
            description =
                    "Your own steps: a script, or a folder of them. By default, the folders step_definitions and support.")
    List<String> scripts = new ArrayList<>();

    @Mixin
    ScriptOptions allowed = new ScriptOptions();

    @Mixin
    ProgramOptions programs = new ProgramOptions();

    @Option(names = "--suite", description = "Runs the built-in suite, whatever the working folder holds.")
    boolean builtIn;

    @Option(names = "--steps", description = "Prints the vocabulary, with an example of each step.")
    boolean steps;

    @Parameters(paramLabel = "PATH", description = "Feature files, or folders of them. FILE:LINE is one scenario.")
    List<String> paths = new ArrayList<>();

    @Override
    int run(Console console) {
        if (least != null && !(least >= 0 && least <= 100)) {
            throw new InputException("--min-coverage takes a percentage from 0 to 100");
        }
        if (builtIn && !paths.isEmpty()) {
            throw new InputException("--suite runs the built-in suite, and takes no path");
        }
        return steps ? printSteps(console) : watch ? runAtEveryChange(console) : runOnce(console, new Watchlist());
    }

    private int runOnce(Console console, Watchlist watchlist) {
        Project project = project(console, watchlist);
        if (project.isBuiltIn() && !builtIn) {
            console.note("no feature is under \"features\" or in this folder, so this is the built-in suite");
        }
        boolean shown = coverage || least != null;
        SuiteRequest request = new SuiteRequest(tags, names, reports, programs.choices(), dryRun, failFast, shown);
        try (Glue glue = glue(project, console, watchlist)) {
            Suite suite = new Suite(request, project, glue, new UserFiles(console), watchlist);
            TerminalReport report = new TerminalReport(console, dryRun);
            int status = report.summarise(suite.run(report));
            if (shown) {
                status = Status.worse(status, report.coverage(suite.coverage(), least == null ? 0 : least));
            }
            suite.writeReports().forEach(console::note);
            return status;
        }
    }

    private Project project(Console console, Watchlist watchlist) {
        return builtIn
                ? Project.builtIn(scripts, new UserFiles(console), watchlist)
                : Project.find(paths, scripts, new UserFiles(console), watchlist);
    }

    private Glue glue(Project project, Console console, Watchlist watchlist) {
        if (!project.glue().scripts().isEmpty()) {
            return new ScriptGlue(project.glue(), allowed.permits(console), new ScriptStreams(console), watchlist);
        }
        if (allowed.isGiven()) {
            throw new InputException("--allow-read, --allow-write and --timeout are for --glue");
        }
        return Glue.NONE;
    }

    /** A file that is refused is watched like any other. A run that read no file has none that could mend it. */
    private int runAtEveryChange(Console console) {
        if (builtIn || paths.contains("-")) {
            throw new InputException("--watch needs a feature's file, or a folder of them");
        }
        try {
            while (true) {
                Watchlist watchlist = new Watchlist();
                int status;
                try {
                    status = runOnce(console, watchlist);
                } catch (InputException refusal) {
                    status = console.refuse(refusal);
                }
                if (watchlist.isEmpty() || console.isUnread()) {
                    return status;
                }
                console.note("watching for changes; Ctrl-C stops");
                watchlist.awaitChange();
                console.println("");
            }
        } catch (InterruptedException stopped) {
            return Status.INTERRUPTED;
        }
    }

    private int printSteps(Console console) {
        StepCatalog.phrases().forEach((topic, phrases) -> {
            console.println(console.paint(Style.BOLD, topic));
            phrases.forEach(phrase -> console.print("  " + phrase.pattern() + "\n"
                    + console.paint(Style.DIM, phrase.example().indent(6))));
            console.println("");
        });
        Watchlist unused = new Watchlist();
        try (Glue glue = glue(project(console, unused), console, unused)) {
            if (!glue.phrases().isEmpty()) {
                console.println(console.paint(Style.BOLD, "Your own"));
                glue.phrases().forEach(phrase -> console.println("  " + phrase));
                console.println("");
            }
        }
        console.println("A {place} is X, Y, Z, T, LAST X, or a register: R3, R.5, \"register 13\", or by its name in a"
                + " source, \"register sum\". A stack is given from X to T.");
        return Status.DONE;
    }
}
