package dev.tendigit.features.spi.gherkin;

import dev.tendigit.features.internal.gherkin.Example;
import dev.tendigit.features.internal.gherkin.ScenarioMachine;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.java.en.Given;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A step of the library: an annotated method, as Cucumber's own Java backend would find it. */
final class BuiltInStep {
    final Method method;
    final String pattern;

    /** The pattern's longest stretch of plain words. Few patterns need compiling once this has been looked for. */
    private final String words;

    private @Nullable Pattern compiled;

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
            compiled = expressions.createExpression(pattern).getRegexp();
        }
        return compiled.matcher(text).matches();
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
