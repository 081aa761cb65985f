package dev.tendigit.features.spi.gherkin;

import dev.tendigit.features.spi.glue.StepResult;
import io.cucumber.core.eventbus.EventBus;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import io.cucumber.core.runtime.TimeServiceEventBus;
import io.cucumber.messages.Convertor;
import io.cucumber.messages.ProtocolVersion;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Hook;
import io.cucumber.messages.types.HookType;
import io.cucumber.messages.types.Meta;
import io.cucumber.messages.types.Product;
import io.cucumber.messages.types.SourceReference;
import io.cucumber.messages.types.StepDefinition;
import io.cucumber.messages.types.StepDefinitionPattern;
import io.cucumber.messages.types.StepDefinitionPatternType;
import io.cucumber.messages.types.TestCase;
import io.cucumber.messages.types.TestCaseFinished;
import io.cucumber.messages.types.TestCaseStarted;
import io.cucumber.messages.types.TestRunFinished;
import io.cucumber.messages.types.TestRunStarted;
import io.cucumber.messages.types.TestStep;
import io.cucumber.messages.types.TestStepFinished;
import io.cucumber.messages.types.TestStepResult;
import io.cucumber.messages.types.TestStepResultStatus;
import io.cucumber.messages.types.TestStepStarted;
import io.cucumber.messages.types.Timestamp;
import io.cucumber.plugin.ConcurrentEventListener;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;

/** Tells Cucumber's formatters of a run that is over, in Cucumber's messages. */
final class ReportMessages {
    private final EventBus events;

    /** Moves on by the duration of each step, from the start of the run. */
    private Instant clock;

    ReportMessages(List<ConcurrentEventListener> formatters, Instant start, Supplier<UUID> ids) {
        events = new TimeServiceEventBus(Clock.systemUTC(), ids);
        formatters.forEach(formatter -> formatter.setEventPublisher(events));
        clock = start;
    }

    void send(List<Feature> features, Map<Pickle, ScenarioResult> results) {
        events.send(Envelope.of(new Meta(
                ProtocolVersion.getVersion(),
                new Product("Tendigit", null),
                new Product("Java", Runtime.version().toString()),
                new Product(System.getProperty("os.name"), null),
                new Product(System.getProperty("os.arch"), null),
                null)));
        features.forEach(feature -> events.sendAll(feature.getParseEvents()));
        events.send(Envelope.of(new TestRunStarted(now(), null)));
        results.forEach(this::send);
        boolean success =
                results.values().stream().noneMatch(result -> result.status().isFailure());
        events.send(Envelope.of(new TestRunFinished(null, success, now(), null, null)));
    }

    private void send(Pickle scenario, ScenarioResult result) {
        Iterator<Step> steps = scenario.getSteps().iterator();
        Map<TestStep, ScenarioResult.Entry> entries = new LinkedHashMap<>();
        for (ScenarioResult.Entry entry : result.entries()) {
            entries.put(
                    entry.hook() == null
                            ? declareStep(entry, steps.next())
                            : declareHook(entry, entry.hook().isAfter()),
                    entry);
        }
        String testCase = nextId();
        String started = nextId();
        events.send(Envelope.of(new TestCase(testCase, scenario.getId(), new ArrayList<>(entries.keySet()), null)));
        events.send(Envelope.of(new TestCaseStarted(0L, started, testCase, null, now())));
        entries.forEach((step, entry) -> {
            events.send(Envelope.of(new TestStepStarted(started, step.getId(), now())));
            clock = clock.plus(entry.duration());
            events.send(Envelope.of(new TestStepFinished(started, step.getId(), resultOf(entry), now())));
        });
        events.send(Envelope.of(new TestCaseFinished(started, now(), false)));
    }

    private TestStep declareStep(ScenarioResult.Entry entry, Step step) {
        List<String> definitions = entry.place().isEmpty() ? List.of() : List.of(nextId());
        var pattern = new StepDefinitionPattern(step.getText(), StepDefinitionPatternType.CUCUMBER_EXPRESSION);
        definitions.forEach(id -> events.send(Envelope.of(new StepDefinition(id, pattern, placeOf(entry)))));
        return new TestStep(null, nextId(), step.getId(), definitions, List.of());
    }

    private TestStep declareHook(ScenarioResult.Entry entry, boolean after) {
        String id = nextId();
        HookType type = after ? HookType.AFTER_TEST_CASE : HookType.BEFORE_TEST_CASE;
        events.send(Envelope.of(new Hook(id, entry.text(), placeOf(entry), null, type)));
        return new TestStep(id, nextId(), null, null, null);
    }

    private static SourceReference placeOf(ScenarioResult.Entry entry) {
        return new SourceReference(entry.place(), null, null, null);
    }

    /** The exception has no stack trace, since the HTML report would show the reason a second time as one. */
    private static TestStepResult resultOf(ScenarioResult.Entry entry) {
        StepResult result = entry.result();
        String status = result.status().name();
        boolean failure = result.status().isFailure();
        return new TestStepResult(
                Convertor.toMessage(entry.duration()),
                failure ? "line " + entry.line() + ": " + entry.text() + "\n" + result.reason() : null,
                TestStepResultStatus.valueOf(status),
                failure
                        ? new io.cucumber.messages.types.Exception(
                                status.toLowerCase(Locale.ROOT) + " step", result.reason(), null)
                        : null);
    }

    private Timestamp now() {
        return Convertor.toMessage(clock);
    }

    private String nextId() {
        return events.generateId().toString();
    }
}
