package dev.tendigit.features.spi.gherkin;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.TestStepResult;
import io.cucumber.messages.types.TestStepResultStatus;
import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.DocStringArgument;
import io.cucumber.plugin.event.EventHandler;
import io.cucumber.plugin.event.EventPublisher;
import io.cucumber.plugin.event.HookTestStep;
import io.cucumber.plugin.event.HookType;
import io.cucumber.plugin.event.PickleStepTestStep;
import io.cucumber.plugin.event.Result;
import io.cucumber.plugin.event.Status;
import io.cucumber.plugin.event.Step;
import io.cucumber.plugin.event.TestStepFinished;
import io.cucumber.plugin.event.TestStepStarted;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts Cucumber's events into the user's words, once for the terminal and the reports alike. */
final class Results implements ConcurrentEventListener {
    private final Set<String> noted = new HashSet<>();
    private final List<String> notes = new ArrayList<>();
    private final List<ScenarioResult.Failure> failures = new ArrayList<>();

    /** The last Given, When or Then, which an And stands for. */
    private String keyword = "Given";

    private @Nullable ScenarioSteps steps;

    /** The scenario of these steps is the next to run. */
    void begin(ScenarioSteps steps) {
        this.steps = steps;
        failures.clear();
        notes.clear();
        keyword = "Given";
    }

    @Override
    public void setEventPublisher(EventPublisher events) {
        events.registerHandlerFor(TestStepFinished.class, this::stepFinished);
        events.registerHandlerFor(TestStepStarted.class, this::stepStarted);
    }

    private void stepStarted(TestStepStarted event) {
        int docStringLine = event.getTestStep() instanceof PickleStepTestStep step
                        && step.getStep().getArgument() instanceof DocStringArgument text
                ? text.getLine()
                : 0;
        requireNonNull(steps).machine().beginStep(docStringLine);
    }

    void note(String text) {
        if (noted.add(text)) {
            notes.add(text);
        }
    }

    private void stepFinished(TestStepFinished event) {
        Result result = event.getResult();
        if (event.getTestStep() instanceof PickleStepTestStep known) {
            Step step = known.getStep();
            keyword = step.getKeyword().matches("(Given|When|Then) ")
                    ? step.getKeyword().strip()
                    : keyword;
            // Cucumber skips all that follows a failure, but the user wants every missing snippet at once.
            boolean unknown = result.getStatus() == Status.SKIPPED
                    && requireNonNull(steps).placesOf(step.getText()).isEmpty();
            if (unknown || !result.getStatus().isOk()) {
                failures.add(new ScenarioResult.Failure(
                        step.getLine(), step.getKeyword() + step.getText(), reason(step, result)));
            }
        } else if (event.getTestStep() instanceof HookTestStep hook
                && !result.getStatus().isOk()) {
            failures.add(new ScenarioResult.Failure(
                    event.getTestCase().getLocation().getLine(),
                    hook.getHookType() == HookType.BEFORE ? "Before" : "After",
                    reason(result.getError())));
        }
    }

    private String reason(Step step, Result result) {
        return switch (result.getStatus()) {
            case UNDEFINED, SKIPPED ->
                "unknown step; the nearest is: " + StepCatalog.nearest(step.getText())
                        + "\nor define it, in a file that --glue names:\n"
                        + Snippets.of(step, keyword).indent(2).stripTrailing();
            case AMBIGUOUS ->
                "several definitions match this step:\n  "
                        + String.join("\n  ", requireNonNull(steps).placesOf(step.getText()));
            default -> reason(result.getError());
        };
    }

    private static String reason(Throwable error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof InputException refusal) {
                return refusal.message((setting, value) -> ("--" + setting.hyphenated() + " " + value).strip());
            }
            if (cause instanceof AssertionError) {
                return String.valueOf(cause.getMessage());
            }
        }
        return "this step's number, table or doc string does not fit it; tendigit test --steps shows how it is written";
    }

    /** Sums up the scenario that has just run. */
    ScenarioResult finish(String feature, Pickle scenario) {
        return new ScenarioResult(
                feature,
                scenario.getName(),
                scenario.getLocation().getLine(),
                List.copyOf(failures),
                List.copyOf(notes));
    }

    /** One of Cucumber's formatters, given our reason for a failure in the place of Java's frames, or of nothing. */
    ConcurrentEventListener explainingTo(ConcurrentEventListener formatter) {
        return events -> formatter.setEventPublisher(new EventPublisher() {
            @Override
            public <T> void registerHandlerFor(Class<T> type, EventHandler<T> handler) {
                events.registerHandlerFor(
                        type,
                        event -> handler.receive(
                                event instanceof Envelope message ? type.cast(explained(message)) : event));
            }

            @Override
            public <T> void removeHandlerFor(Class<T> type, EventHandler<T> handler) {
                throw new UnsupportedOperationException("a formatter listens to the end");
            }
        });
    }

    /** A step's message comes just after its event, so the failure is known by now. */
    private Envelope explained(Envelope message) {
        var step = message.getTestStepFinished().orElse(null);
        if (step == null || failures.isEmpty()) {
            return message;
        }
        TestStepResult result = step.getTestStepResult();
        if (EnumSet.of(TestStepResultStatus.PASSED, TestStepResultStatus.SKIPPED)
                .contains(result.getStatus())) {
            return message;
        }
        ScenarioResult.Failure failure = failures.get(failures.size() - 1);
        String detail = "line " + failure.line() + ": " + failure.step() + "\n" + failure.reason();
        var reason = new io.cucumber.messages.types.Exception(
                result.getStatus().name().toLowerCase(Locale.ROOT) + " step", failure.reason(), detail);
        return Envelope.of(new io.cucumber.messages.types.TestStepFinished(
                step.getTestCaseStartedId(),
                step.getTestStepId(),
                new TestStepResult(result.getDuration(), detail, result.getStatus(), reason),
                step.getTimestamp()));
    }
}
