package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.io.Style;
import dev.tendigit.features.spi.gherkin.ScenarioResult;
import java.util.function.Consumer;

/** A line for each scenario, and for one that fails, the step and the reason. */
final class TerminalReport implements Consumer<ScenarioResult> {
    private final Console console;
    private String feature = "";
    private int passed;
    private int failed;

    TerminalReport(Console console) {
        this.console = console;
    }

    @Override
    public void accept(ScenarioResult scenario) {
        scenario.notes().forEach(console::note);
        if (!scenario.feature().equals(feature)) {
            feature = scenario.feature();
            console.println(console.paint(Style.BOLD, feature));
        }
        passed += scenario.passed() ? 1 : 0;
        failed += scenario.passed() ? 0 : 1;
        console.println(
                "  " + (scenario.passed() ? console.paint(Style.GREEN, "ok    ") : console.paint(Style.RED, "FAILED"))
                        + " " + scenario.name() + console.paint(Style.DIM, " (line " + scenario.line() + ")"));
        ScenarioResult.Failure failure = scenario.failure();
        if (failure != null) {
            console.println("    " + feature + ":" + failure.line() + ": " + failure.step());
            console.print(failure.reason().indent(6));
        }
        console.flush();
    }

    /** Prints the totals, and gives the exit status. */
    int summarise() {
        console.println("");
        console.println(console.paint(
                failed > 0 ? Style.RED : Style.GREEN, "scenarios: " + passed + " passed, " + failed + " failed"));
        console.flush();
        return failed > 0 ? Status.FAILED : Status.DONE;
    }
}
