package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.io.Style;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.cli.internal.run.ProgramOptions;
import dev.tendigit.core.InputException;
import dev.tendigit.features.spi.gherkin.Project;
import dev.tendigit.features.spi.gherkin.StepCatalog;
import dev.tendigit.features.spi.gherkin.SuiteRequest;
import dev.tendigit.features.spi.gherkin.TestRun;
import dev.tendigit.features.spi.glue.Glue;
import dev.tendigit.script.spi.ScriptGlue;
import dev.tendigit.session.spi.files.Watchlist;
import java.util.List;

/** {@code tendigit test}. */
final class TestCommand extends Subcommand {
    private final Option<List<String>> tags =
            texts("-t, --tags EXPRESSION", "Runs only the scenarios whose tags match.");
    private final Option<List<String>> names =
            texts("--name PATTERN", "Runs only the scenarios whose names have this regular expression in them.");
    private final Option<Boolean> dryRun =
            flag("--dry-run", "Only looks the steps up, and tells of those that are unknown.");
    private final Option<Boolean> failFast = flag("--fail-fast", "Stops at the first scenario that fails.");
    private final Option<Boolean> watch =
            flag("--watch", "Runs again whenever a feature, a program or the glue changes.");
    private final Option<Boolean> coverage =
            flag("--coverage", "Prints the steps that never ran, and the tests that went one way.");
    private final Option<Double> least =
            value(Double.class, "--min-coverage PERCENT", "Also fails if a program has less.");
    private final Option<List<String>> reports =
            texts("--report KIND:FILE", "Also writes a report: html:FILE, junit:FILE, json:FILE or lcov:FILE.");
    private final Option<Boolean> force = flag("--force", "Replaces a report's file even if it holds something else.");
    private final Option<List<String>> scripts = texts(
            "--glue FILE",
            "Your own steps: a script, or a folder of them. By default, the folders step_definitions and support.");
    private final ScriptOptions allowed = new ScriptOptions(this);
    private final ProgramOptions programs = new ProgramOptions(this);
    private final Option<Boolean> builtIn =
            flag("--suite", "Runs the built-in suite, whatever the working folder holds.");
    private final Option<Boolean> steps = flag("--steps", "Prints the vocabulary, with an example of each step.");
    private final Option<List<String>> paths =
            parameters("[PATH...]", "Feature files, or folders of them. FILE:LINE is one scenario.");

    TestCommand() {
        super("Runs Gherkin features. With no path, it runs those of the working folder.", """
                Examples:
                  tendigit test --steps
                  tendigit test --suite --tags "@hp65 and not @games"
                  tendigit test root.feature:12 --glue steps.js --watch
                  tendigit test features --min-coverage 100 --report lcov:lcov.info""");
    }

    @Override
    int run(Console console) {
        if (least.isGiven() && !(least.get() >= 0 && least.get() <= 100)) {
            throw new InputException("--min-coverage takes a percentage from 0 to 100");
        }
        if (builtIn.get() && !paths.get().isEmpty()) {
            throw new InputException("--suite runs the built-in suite, and takes no path");
        }
        return steps.get()
                ? printSteps(console)
                : watch.get() ? runAtEveryChange(console) : runOnce(console, new Watchlist());
    }

    private int runOnce(Console console, Watchlist watchlist) {
        Project project = project(console, watchlist);
        if (project.isBuiltIn() && !builtIn.get()) {
            console.note("no feature is under \"features\" or in this folder, so this is the built-in suite");
        }
        boolean shown = coverage.get() || least.isGiven();
        SuiteRequest request = new SuiteRequest(
                tags.get(),
                names.get(),
                reports.get(),
                force.get(),
                programs.choices(),
                dryRun.get(),
                failFast.get(),
                shown);
        try (Glue glue = glue(project, console, watchlist)) {
            TestRun run = new TestRun(request, project, glue, new UserFiles(console), watchlist);
            TerminalReport report = new TerminalReport(console, dryRun.get());
            int status = report.summarise(run.run(report));
            if (shown) {
                status = Status.worse(status, report.coverage(run.coverage(), least.isGiven() ? least.get() : 0));
            }
            run.writeReports().forEach(console::note);
            return status;
        }
    }

    private Project project(Console console, Watchlist watchlist) {
        return builtIn.get()
                ? Project.builtIn(scripts.get(), new UserFiles(console), watchlist)
                : Project.find(paths.get(), scripts.get(), new UserFiles(console), watchlist);
    }

    private Glue glue(Project project, Console console, Watchlist watchlist) {
        if (!project.glue().scripts().isEmpty()) {
            return new ScriptGlue(project.glue(), allowed.permissions(console), new ScriptStreams(console), watchlist);
        }
        if (allowed.isGiven()) {
            throw new InputException("--allow-read, --allow-write and --timeout are for --glue");
        }
        return Glue.NONE;
    }

    /** A file that is refused is watched like any other. A run that read no file has none that could mend it. */
    private int runAtEveryChange(Console console) {
        if (builtIn.get() || paths.get().contains("-")) {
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
