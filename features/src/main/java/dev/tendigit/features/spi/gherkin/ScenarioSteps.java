package dev.tendigit.features.spi.gherkin;

import static java.util.Objects.requireNonNull;

import dev.tendigit.features.internal.gherkin.ScenarioMachine;
import dev.tendigit.features.spi.glue.Glue;
import io.cucumber.core.backend.Backend;
import io.cucumber.core.backend.ObjectFactory;
import io.cucumber.core.backend.Snippet;
import io.cucumber.core.gherkin.DocStringArgument;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import io.cucumber.datatable.DataTable;
import java.lang.reflect.Type;
import java.net.URI;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hands Cucumber just the steps that one scenario needs, built-in and the user's own. Left to itself, Cucumber would search
 * the class path for them, and compile every pattern again for each scenario.
 */
final class ScenarioSteps implements Backend, ObjectFactory {
    private final List<Step> steps;
    private final ScenarioMachine machine;
    private final Glue glue;
    private final Map<Class<?>, Object> instances = new HashMap<>();

    ScenarioSteps(Pickle scenario, ScenarioMachine machine, Glue glue) {
        steps = scenario.getSteps();
        this.machine = machine;
        this.glue = glue;
    }

    ScenarioMachine machine() {
        return machine;
    }

    /** Where the definitions are that match a step of this scenario. */
    List<String> placesOf(String text) {
        return Stream.concat(
                        own(text).stream().map(Glue.Definition::place),
                        StepCatalog.matching(text).stream().map(step -> Definitions.BUILT_IN + ": " + step.pattern))
                .toList();
    }

    private List<Glue.Definition> own(String text) {
        return glue.find(text);
    }

    @Override
    public void loadGlue(io.cucumber.core.backend.Glue cucumber, List<URI> paths) {
        addSteps(cucumber);
        StepCatalog.PARAMETER_TYPES.forEach(
                type -> cucumber.addParameterType(new Definitions.Kind(type, Definitions.BUILT_IN)));
        int order = 0;
        for (Glue.Hook hook : glue.hooks()) {
            var definition = new Definitions.Hook(
                    hook.place(), hook.tags(), order++, scenario -> hook.body().accept(machine, scenario));
            if (hook.before()) {
                cucumber.addBeforeHook(definition);
            } else {
                cucumber.addAfterHook(definition);
            }
        }
    }

    private void addSteps(io.cucumber.core.backend.Glue cucumber) {
        Set<String> patterns = new HashSet<>();
        for (Step step : steps) {
            Stream.concat(StepCatalog.matching(step.getText()).stream().map(this::define), defineOwn(step))
                    .filter(definition -> patterns.add(definition.getPattern()))
                    .forEach(cucumber::addStepDefinition);
        }
    }

    private Definitions.Step define(BuiltInStep step) {
        return new Definitions.Step(
                step.pattern,
                Definitions.BUILT_IN,
                List.of(step.method.getGenericParameterTypes()),
                arguments -> BuiltInStep.invoke(step.method, instances, machine, arguments));
    }

    /** Glue matches by its own language's rules, so Cucumber gets a pattern of just these words, distinct for each match. */
    private Stream<Definitions.Step> defineOwn(Step step) {
        List<Glue.Definition> own = own(step.getText());
        List<Type> parameters = step.getArgument() == null
                ? List.of()
                : List.of(step.getArgument() instanceof DocStringArgument ? String.class : DataTable.class);
        return own.stream()
                .map(definition -> new Definitions.Step(
                        "^".repeat(own.indexOf(definition) + 1) + step.getText().replaceAll("\\p{Punct}", "\\\\$0")
                                + "$",
                        definition.place(),
                        parameters,
                        arguments -> definition.body().accept(machine, plain(arguments))));
    }

    private static @Nullable Object plain(Object[] arguments) {
        return arguments.length == 0 ? null : arguments[0] instanceof DataTable table ? table.cells() : arguments[0];
    }

    @Override
    public void buildWorld() {}

    @Override
    public void disposeWorld() {}

    /** {@link Snippets} writes ours. */
    @Override
    public @Nullable Snippet getSnippet() {
        return null;
    }

    // Cucumber wants a factory of step objects, though it never asks this one for any.

    @Override
    public void start() {}

    @Override
    public void stop() {}

    @Override
    public boolean addClass(Class<?> steps) {
        return false;
    }

    @Override
    public <T> T getInstance(Class<T> steps) {
        return steps.cast(requireNonNull(instances.get(steps)));
    }
}
