package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.io.Style;
import dev.tendigit.core.Decimal;
import dev.tendigit.features.spi.gherkin.ScenarioResult;
import dev.tendigit.features.spi.glue.StepStatus;
import dev.tendigit.formats.spi.json.ReadingJson;
import dev.tendigit.workshop.spi.CoverageReport;
import java.util.List;
import java.util.function.Consumer;

/** A line for each scenario, and for one that fails, the step and the reason. */
final class TerminalReport implements Consumer<ScenarioResult> {
    private final Console console;
    private final boolean dryRun;
    private String feature = "";
    private int passed;
    private int failed;
    private int skipped;

    TerminalReport(Console console, boolean dryRun) {
        this.dryRun = dryRun;
        this.console = console;
    }

    @Override
    public void accept(ScenarioResult scenario) {
        scenario.notes().forEach(console::note);
        if (!scenario.feature().equals(feature)) {
            feature = scenario.feature();
            console.println(console.paint(Style.BOLD, feature));
        }
        String verdict;
        if (scenario.status().isFailure()) {
            failed++;
            verdict = console.paint(Style.RED, "FAILED");
        } else if (scenario.status() == StepStatus.SKIPPED && !dryRun) {
            skipped++;
            verdict = console.paint(Style.DIM, "skip  ");
        } else {
            passed++;
            verdict = console.paint(Style.GREEN, dryRun ? "known " : "ok    ");
        }
        console.println(
                "  " + verdict + " " + scenario.name() + console.paint(Style.DIM, " (line " + scenario.line() + ")"));
        for (ScenarioResult.Entry failure : scenario.failures()) {
            console.println("    " + feature + ":" + failure.line() + ": " + failure.text());
            console.print(failure.result().reason().indent(6));
        }
        console.flush();
    }

    /** Prints the totals, with how many scenarios were left out, and gives the exit status. */
    int summarise(int left) {
        String totals = "scenarios: " + passed + (dryRun ? " known but not run, " : " passed, ") + failed + " failed"
                + (skipped + left == 0 ? "" : ", " + (skipped + left) + " skipped");
        console.println("");
        console.println(console.paint(failed > 0 ? Style.RED : Style.GREEN, totals));
        console.flush();
        return failed > 0 ? Status.FAILED : Status.DONE;
    }

    /** Prints each program's coverage, and gives the exit status for the least percentage that will do. */
    int coverage(List<CoverageReport> programs, double least) {
        console.println("");
        programs.forEach(program -> program.lines().forEach(console::println));
        if (programs.isEmpty()) {
            console.println("no scenario loaded a program, so nothing is covered");
        }
        boolean enough = programs.stream()
                        .mapToDouble(program -> program.coverage().percent())
                        .min()
                        .orElse(0)
                >= least;
        if (!enough) {
            console.println(console.paint(
                    Style.RED, "FAILED: the coverage is below " + ReadingJson.brief(Decimal.of(least)) + "%"));
        }
        console.flush();
        return enough ? Status.DONE : Status.FAILED;
    }
}
