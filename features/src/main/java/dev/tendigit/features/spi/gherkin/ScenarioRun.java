package dev.tendigit.features.spi.gherkin;

import dev.tendigit.core.InputException;
import dev.tendigit.features.internal.gherkin.ScenarioMachine;
import dev.tendigit.features.spi.glue.Glue;
import dev.tendigit.features.spi.glue.Glue.HookKind;
import dev.tendigit.features.spi.glue.StepResult;
import dev.tendigit.features.spi.glue.StepStatus;
import io.cucumber.core.gherkin.DocStringArgument;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs one scenario's steps and hooks, by the rules of Cucumber.js. */
final class ScenarioRun {
    private final String file;
    private final String feature;
    private final Pickle scenario;
    private final ScenarioMachine machine;
    private final Glue glue;
    private final boolean dryRun;
    private final Map<Class<?>, Object> stepObjects = new HashMap<>();
    private final List<ScenarioResult.Entry> entries = new ArrayList<>();

    ScenarioRun(String file, String feature, Pickle scenario, ScenarioMachine machine, Glue glue, boolean dryRun) {
        this.file = file;
        this.feature = feature;
        this.scenario = scenario;
        this.machine = machine;
        this.glue = glue;
        this.dryRun = dryRun;
    }

    /** Once anything has not passed, the steps that follow are skipped. */
    void runSteps() {
        String keyword = "Given";
        for (Step step : scenario.getSteps()) {
            // An And stands for the last Given, When or Then.
            keyword = step.getKeyword().matches("(Given|When|Then) ")
                    ? step.getKeyword().strip()
                    : keyword;
            runStep(step, keyword);
        }
    }

    /** A hook that comes before is skipped once anything has not passed. One that comes after always runs. */
    void runHooks(HookKind kind) {
        for (Glue.Hook hook : hooks(kind)) {
            long start = System.nanoTime();
            StepResult result = dryRun || (!kind.isAfter() && !isPassing())
                    ? StepResult.SKIPPED
                    : runHook(hook, null, kind.isAfter() ? ScenarioResult.worstOf(entries) : null);
            entries.add(new ScenarioResult.Entry(
                    scenario.getLocation().getLine(), hook.title(), hook.place(), kind, result, since(start)));
        }
    }

    boolean hasFailed() {
        return ScenarioResult.worstOf(entries).status().isFailure();
    }

    ScenarioResult result(List<String> notes) {
        return new ScenarioResult(
                file, scenario.getName(), scenario.getLocation().getLine(), List.copyOf(entries), notes);
    }

    private boolean isPassing() {
        return ScenarioResult.worstOf(entries).status() == StepStatus.PASSED;
    }

    /** A step is looked up even after a failure, so that every missing snippet is printed at once. */
    private void runStep(Step step, String keyword) {
        long start = System.nanoTime();
        List<Glue.Definition> definitions = definitionsOf(step.getText());
        StepResult result;
        if (definitions.isEmpty()) {
            result = new StepResult(
                    StepStatus.UNDEFINED,
                    "unknown step" + StepCatalog.nearest(step.getText())
                            + "\nor define it, in a script in a folder named step_definitions:\n"
                            + Snippets.of(step, keyword).indent(2).stripTrailing());
        } else if (definitions.size() > 1) {
            result = new StepResult(
                    StepStatus.AMBIGUOUS,
                    definitions.stream()
                            .map(Glue.Definition::place)
                            .collect(Collectors.joining("\n  ", "several definitions match this step:\n  ", "")));
        } else {
            result = dryRun || !isPassing() ? StepResult.SKIPPED : runBetweenHooks(step, definitions.get(0));
        }
        String place = definitions.size() == 1 ? definitions.get(0).place() : "";
        entries.add(new ScenarioResult.Entry(
                step.getLine(), step.getKeyword() + step.getText(), place, null, result, since(start)));
    }

    private List<Glue.Definition> definitionsOf(String text) {
        List<Glue.Definition> definitions = new ArrayList<>(glue.find(text));
        for (BuiltInStep builtIn : StepCatalog.matching(text)) {
            definitions.add(new Glue.Definition("built in: " + builtIn.pattern, (world, step) -> {
                builtIn.run(step, stepObjects, machine);
                return StepStatus.PASSED;
            }));
        }
        return definitions;
    }

    private StepResult runBetweenHooks(Step step, Glue.Definition definition) {
        StepResult before = runStepHooks(HookKind.BEFORE_STEP, step, null);
        if (before.status() == StepStatus.FAILED) {
            return before.worse(runStepHooks(HookKind.AFTER_STEP, step, null));
        }
        machine.beginStep(step.getArgument() instanceof DocStringArgument text ? text.getLine() : 0);
        StepResult own = attempt(definition.place(), () -> definition.body().apply(machine, step));
        return own.worse(before).worse(runStepHooks(HookKind.AFTER_STEP, step, own));
    }

    private StepResult runStepHooks(HookKind kind, Step step, @Nullable StepResult ofStep) {
        StepResult worst = StepResult.PASSED;
        for (Glue.Hook hook : hooks(kind)) {
            StepResult result = runHook(hook, step, ofStep);
            worst = worst.worse(
                    result.status().isFailure()
                            ? new StepResult(result.status(), hook.title() + ": " + result.reason())
                            : result);
        }
        return worst;
    }

    private StepResult runHook(Glue.Hook hook, @Nullable Step step, @Nullable StepResult soFar) {
        machine.beginStep(0);
        return attempt(
                hook.place(),
                () -> hook.body().apply(machine, new Glue.Progress(file, feature, scenario, step, soFar)));
    }

    /** Those that come after run in the reverse order of their definition. */
    private List<Glue.Hook> hooks(HookKind kind) {
        List<Glue.Hook> hooks = new ArrayList<>(glue.hooks());
        hooks.removeIf(hook -> hook.kind() != kind || !hook.tags().evaluate(scenario.getTags()));
        if (kind.isAfter()) {
            Collections.reverse(hooks);
        }
        return hooks;
    }

    private static StepResult attempt(String place, Supplier<StepStatus> body) {
        try {
            StepStatus status = body.get();
            return new StepResult(status, status == StepStatus.PENDING ? place + ": the step is pending" : "");
        } catch (InputException refusal) {
            return new StepResult(
                    StepStatus.FAILED,
                    refusal.message((setting, value) -> ("--" + setting.hyphenated() + " " + value).strip()));
        } catch (AssertionError | RuntimeException failure) {
            // Glue's listener on the calculator can throw in the middle of a built-in step.
            return new StepResult(StepStatus.FAILED, String.valueOf(failure.getMessage()));
        }
    }

    private static Duration since(long start) {
        return Duration.ofNanos(System.nanoTime() - start);
    }
}
