package dev.tendigit.features.spi.gherkin;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.features.internal.gherkin.Example;
import dev.tendigit.features.internal.gherkin.ScenarioMachine;
import io.cucumber.core.gherkin.DataTableArgument;
import io.cucumber.core.gherkin.DocStringArgument;
import io.cucumber.core.gherkin.Step;
import io.cucumber.cucumberexpressions.CucumberExpressionException;
import io.cucumber.cucumberexpressions.Expression;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.datatable.DataTable;
import io.cucumber.java.en.Given;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A step of the library: an annotated method, as Cucumber's own Java backend would find it. */
final class BuiltInStep {
    final Method method;
    final String pattern;

    /** The pattern's longest stretch of plain words. Few patterns need compiling once this has been looked for. */
    private final String words;

    private @Nullable Expression compiled;

    BuiltInStep(Method method) {
        this.method = method;
        pattern = method.getAnnotation(Given.class).value();
        String longest = "";
        for (String plain : pattern.replace('{', '(').replace('}', ')').split("\\(", -1)) {
            String rest = plain.substring(plain.indexOf(')') + 1);
            longest = rest.length() > longest.length() && !rest.contains("/") ? rest : longest;
        }
        words = longest;
    }

    String example() {
        return method.getAnnotation(Example.class).value();
    }

    synchronized boolean matches(String text, ExpressionFactory expressions) {
        if (!text.contains(words)) {
            return false;
        }
        if (compiled == null) {
            compiled = expressions.createExpression(pattern);
        }
        return compiled.getRegexp().matcher(text).matches();
    }

    /** Runs a step that {@link #matches}. */
    void run(Step step, Map<Class<?>, Object> instances, ScenarioMachine machine) {
        List<Object> arguments = new ArrayList<>();
        try {
            requireNonNull(compiled).match(step.getText()).forEach(argument -> arguments.add(argument.getValue()));
        } catch (CucumberExpressionException e) {
            throw e.getCause() instanceof InputException refusal
                    ? refusal
                    : new InputException("a number in this step is too large", e);
        }
        Class<?> wanted =
                method.getParameterCount() > arguments.size() ? method.getParameterTypes()[arguments.size()] : null;
        Object attached = step.getArgument() instanceof DataTableArgument table
                ? DataTable.create(table.cells())
                : step.getArgument() instanceof DocStringArgument text ? text.getContent() : null;
        if (wanted == null ? attached != null : !wanted.isInstance(attached)) {
            throw new AssertionError("this step's table or doc string does not fit it; it is written as:\n"
                    + example().indent(2).stripTrailing());
        }
        if (attached != null) {
            arguments.add(attached);
        }
        invoke(method, instances, machine, arguments.toArray());
    }

    /** Calls a method of a step class on the scenario's instance of that class, which is made if need be. */
    static Object invoke(Method method, Map<Class<?>, Object> instances, ScenarioMachine machine, Object... arguments) {
        try {
            Class<?> steps = method.getDeclaringClass();
            if (!instances.containsKey(steps)) {
                instances.put(steps, steps.getConstructor(ScenarioMachine.class).newInstance(machine));
            }
            return method.invoke(instances.get(steps), arguments);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
