package dev.tendigit.features.spi.gherkin;

import dev.tendigit.core.InputException;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.TestStepResult;
import io.cucumber.messages.types.TestStepResultStatus;
import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.EventHandler;
import io.cucumber.plugin.event.EventPublisher;
import io.cucumber.plugin.event.PickleStepTestStep;
import io.cucumber.plugin.event.TestCase;
import io.cucumber.plugin.event.TestCaseFinished;
import io.cucumber.plugin.event.TestStepFinished;
import io.cucumber.plugin.event.WriteEvent;
import java.net.URI;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts Cucumber's events into the user's words, once for the terminal and the reports alike. */
final class Results {
    private final Set<String> noted = new HashSet<>();
    private final List<String> notes = new ArrayList<>();
    private ScenarioResult.@Nullable Failure failure;
    private boolean empty = true;

    boolean isEmpty() {
        return empty;
    }

    /** A plugin that tells of each scenario, calling its feature by the name that the user gave it. */
    ConcurrentEventListener telling(Consumer<ScenarioResult> listener, Map<URI, String> names) {
        return events -> {
            events.registerHandlerFor(WriteEvent.class, written -> {
                if (noted.add(written.getText())) {
                    notes.add(written.getText());
                }
            });
            events.registerHandlerFor(TestStepFinished.class, this::stepFinished);
            events.registerHandlerFor(TestCaseFinished.class, event -> listener.accept(finish(event, names)));
        };
    }

    private void stepFinished(TestStepFinished event) {
        if (failure == null
                && !event.getResult().getStatus().isOk()
                && event.getTestStep() instanceof PickleStepTestStep step) {
            String text = step.getStep().getText();
            Throwable error = event.getResult().getError();
            failure = new ScenarioResult.Failure(
                    step.getStep().getLine(),
                    step.getStep().getKeyword() + text,
                    error == null ? "unknown step; the nearest is: " + Phrasebook.nearest(text) : reason(error));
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

    private ScenarioResult finish(TestCaseFinished event, Map<URI, String> names) {
        TestCase scenario = event.getTestCase();
        URI uri = scenario.getUri();
        ScenarioResult result = new ScenarioResult(
                names.getOrDefault(uri, uri.toString().replace(Phrasebook.SUITE + "/", "")),
                scenario.getName(),
                scenario.getLocation().getLine(),
                event.getResult().getStatus().isOk(),
                failure,
                List.copyOf(notes));
        empty = false;
        failure = null;
        notes.clear();
        return result;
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
        if (step == null || failure == null) {
            return message;
        }
        TestStepResult result = step.getTestStepResult();
        if (EnumSet.of(TestStepResultStatus.PASSED, TestStepResultStatus.SKIPPED)
                .contains(result.getStatus())) {
            return message;
        }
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
