package dev.tendigit.cli.internal.gherkin;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Style;
import dev.tendigit.core.InputException;
import dev.tendigit.features.spi.gherkin.Phrasebook;
import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.EventPublisher;
import io.cucumber.plugin.event.PickleStepTestStep;
import io.cucumber.plugin.event.TestCase;
import io.cucumber.plugin.event.TestCaseFinished;
import io.cucumber.plugin.event.TestStepFinished;
import java.net.URI;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A line for each scenario, and for one that fails, the step and the reason. */
final class TerminalReport implements ConcurrentEventListener {
    private final Console console;
    private final Map<URI, String> names;
    private @Nullable URI feature;
    private @Nullable String failure;
    private int passed;
    private int failed;

    /** A report that calls each feature by the name that the user gave it. */
    TerminalReport(Console console, Map<URI, String> names) {
        this.console = console;
        this.names = names;
    }

    @Override
    public void setEventPublisher(EventPublisher events) {
        events.registerHandlerFor(TestStepFinished.class, this::stepFinished);
        events.registerHandlerFor(TestCaseFinished.class, this::scenarioFinished);
    }

    private void stepFinished(TestStepFinished event) {
        if (failure == null
                && !event.getResult().getStatus().isOk()
                && event.getTestStep() instanceof PickleStepTestStep step) {
            String text = step.getStep().getText();
            Throwable error = event.getResult().getError();
            String reason = error == null ? "unknown step; the nearest is: " + Phrasebook.nearest(text) : reason(error);
            failure = nameOf(step.getUri()) + ":" + step.getStep().getLine() + ": "
                    + step.getStep().getKeyword() + text + "\n" + reason.indent(2);
        }
    }

    private static String reason(Throwable error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof AssertionError || cause instanceof InputException) {
                return String.valueOf(cause.getMessage());
            }
        }
        return "this step's number, table or doc string does not fit it; tendigit test --steps shows how it is written";
    }

    private void scenarioFinished(TestCaseFinished event) {
        TestCase scenario = event.getTestCase();
        if (!scenario.getUri().equals(feature)) {
            feature = scenario.getUri();
            console.println(console.paint(Style.BOLD, nameOf(feature)));
        }
        boolean ok = event.getResult().getStatus().isOk();
        passed += ok ? 1 : 0;
        failed += ok ? 0 : 1;
        console.println("  " + (ok ? console.paint(Style.GREEN, "ok    ") : console.paint(Style.RED, "FAILED")) + " "
                + scenario.getName()
                + console.paint(Style.DIM, " (line " + scenario.getLocation().getLine() + ")"));
        console.print(failure == null ? "" : failure.indent(4));
        console.flush();
        failure = null;
    }

    private String nameOf(URI uri) {
        return names.getOrDefault(uri, uri.toString().replace(Phrasebook.SUITE + "/", ""));
    }

    boolean isEmpty() {
        return passed + failed == 0;
    }

    boolean hasFailures() {
        return failed > 0;
    }

    void summarise() {
        console.println("");
        console.println(console.paint(
                hasFailures() ? Style.RED : Style.GREEN, "scenarios: " + passed + " passed, " + failed + " failed"));
    }
}
