package dev.tendigit.features.spi.gherkin;

import dev.tendigit.features.spi.glue.Glue;
import io.cucumber.core.backend.HookDefinition;
import io.cucumber.core.backend.Located;
import io.cucumber.core.backend.ParameterInfo;
import io.cucumber.core.backend.ParameterTypeDefinition;
import io.cucumber.core.backend.StepDefinition;
import io.cucumber.core.backend.TestCaseState;
import io.cucumber.core.backend.TypeResolver;
import io.cucumber.cucumberexpressions.ParameterType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.function.Consumer;

/** Our steps, hooks and parameter types in the shapes that Cucumber asks for. */
final class Definitions {
    static final String BUILT_IN = "built in";

    private Definitions() {}

    private interface Placed extends Located {
        String place();

        @Override
        default String getLocation() {
            return place();
        }

        @Override
        default boolean isDefinedAt(StackTraceElement frame) {
            return false;
        }
    }

    record Step(@Override String getPattern, @Override String place, List<Type> parameters, Consumer<Object[]> body)
            implements StepDefinition, Placed {
        @Override
        public void execute(Object[] arguments) {
            body.accept(arguments);
        }

        @Override
        public List<ParameterInfo> parameterInfos() {
            return parameters.stream().<ParameterInfo>map(Parameter::new).toList();
        }
    }

    private record Parameter(@Override Type getType) implements ParameterInfo {
        @Override
        public boolean isTransposed() {
            return false;
        }

        @Override
        public TypeResolver getTypeResolver() {
            return this::getType;
        }
    }

    record Hook(
            @Override String place,
            @Override String getTagExpression,
            @Override int getOrder,
            Consumer<Glue.Scenario> body)
            implements HookDefinition, Placed {
        @Override
        public void execute(TestCaseState state) {
            body.accept(new Glue.Scenario(state.getName(), List.copyOf(state.getSourceTagNames()), state.isFailed()));
        }
    }

    record Kind(
            @Override ParameterType<?> parameterType,
            @Override String place) implements ParameterTypeDefinition, Placed {}
}
