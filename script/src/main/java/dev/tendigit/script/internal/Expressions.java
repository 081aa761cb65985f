package dev.tendigit.script.internal;

import dev.tendigit.core.InputException;
import dev.tendigit.formats.spi.json.Json;
import io.cucumber.cucumberexpressions.Argument;
import io.cucumber.cucumberexpressions.CaptureGroupTransformer;
import io.cucumber.cucumberexpressions.CucumberExpressionException;
import io.cucumber.cucumberexpressions.Expression;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterType;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Cucumber expressions as JavaScript needs them: numbers stay text, since a Java {@code float} has only seven digits. */
final class Expressions {
    /** Java's own fractions would take 1,5 for fifteen, and refuse 1e-8. */
    private static final String FRACTION = "javascript-number";

    private static final Set<String> NUMBERS = Set.of("int", "long", "short", "byte", "biginteger", FRACTION);

    private final ParameterTypeRegistry types = new ParameterTypeRegistry(Locale.ENGLISH);

    Expressions() {
        define(FRACTION, "[-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?");
    }

    void define(String name, String pattern) {
        CaptureGroupTransformer<String[]> groups = texts -> texts;
        try {
            types.defineParameterType(new ParameterType<>(
                    name, Pattern.compile(pattern).pattern(), String[].class, groups, false, false));
        } catch (CucumberExpressionException | PatternSyntaxException e) {
            throw new InputException(summary(e), e);
        }
    }

    Expression compile(String expression, String place) {
        try {
            return new ExpressionFactory(types)
                    .createExpression(
                            expression.replaceAll("(?<!\\\\)\\{(?:float|double|bigdecimal)}", "{" + FRACTION + "}"));
        } catch (CucumberExpressionException | PatternSyntaxException e) {
            throw new InputException(place + ": " + InputException.quote(expression) + ": " + summary(e), e);
        }
    }

    /** Cucumber's messages quote the expression and point into it, and then have a line on the cause. */
    private static String summary(RuntimeException e) {
        List<String> lines = String.valueOf(e.getMessage()).lines().toList();
        return lines.get(lines.size() > 4 ? 4 : 0);
    }

    static List<Map<String, Object>> arguments(Expression expression, String words) {
        return expression.match(words).stream().map(Expressions::describe).toList();
    }

    private static Map<String, Object> describe(Argument<?> argument) {
        String type = String.valueOf(argument.getParameterType().getName());
        Object value = NUMBERS.contains(type) ? argument.getGroup().getValue() : argument.getValue();
        List<?> texts = value instanceof String[] groups ? Arrays.asList(groups) : Arrays.asList(value);
        return Json.object(
                "type",
                type,
                "texts",
                texts.stream().map(Optional::ofNullable).toList(),
                "isNumber",
                NUMBERS.contains(type));
    }
}
