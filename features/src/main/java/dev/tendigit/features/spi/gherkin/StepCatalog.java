package dev.tendigit.features.spi.gherkin;

import dev.tendigit.core.spi.notation.Suggestions;
import dev.tendigit.features.internal.gherkin.ScenarioMachine;
import dev.tendigit.features.steps.BlackboxSteps;
import dev.tendigit.features.steps.KeySteps;
import dev.tendigit.features.steps.MachineSteps;
import dev.tendigit.features.steps.MastermindSteps;
import dev.tendigit.features.steps.NumberSteps;
import dev.tendigit.features.steps.ProgramSteps;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterType;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import io.cucumber.cucumberexpressions.Transformer;
import io.cucumber.java.en.Given;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The steps that features can use, each with its example. */
public final class StepCatalog {
    /** The folder of the built-in suite on the class path. */
    public static final String SUITE = "classpath:dev/tendigit/features/suite";

    private static final List<Topic> TOPICS = List.of(
            new Topic("Machines, programs and cards", MachineSteps.class),
            new Topic("The program as a whole", ProgramSteps.class),
            new Topic("Keys, the display and budgets", KeySteps.class),
            new Topic("Numbers and modes", NumberSteps.class),
            new Topic("Mastermind", MastermindSteps.class),
            new Topic("Blackbox", BlackboxSteps.class));

    private static final List<BuiltInStep> STEPS = TOPICS.stream()
            .flatMap(topic -> topic.methodsWith(Given.class))
            .map(BuiltInStep::new)
            .toList();

    /** The library's own types, such as {@code {place}}. */
    private static final List<ParameterType<?>> PARAMETER_TYPES = TOPICS.stream()
            .flatMap(topic -> topic.methodsWith(io.cucumber.java.ParameterType.class))
            .<ParameterType<?>>map(StepCatalog::parameterType)
            .toList();

    private static final ExpressionFactory EXPRESSIONS = expressions();

    private record Topic(String title, Class<?> steps) {
        Stream<Method> methodsWith(Class<? extends Annotation> annotation) {
            return Arrays.stream(steps.getDeclaredMethods()).filter(method -> method.isAnnotationPresent(annotation));
        }
    }

    /** A step's pattern, and how it is used. */
    public record Phrase(String pattern, String example) {}

    private StepCatalog() {}

    /** The phrases by topic. */
    public static Map<String, List<Phrase>> phrases() {
        Map<String, List<Phrase>> topics = new LinkedHashMap<>();
        TOPICS.forEach(topic -> topics.put(topic.title(), phrasesOf(topic.steps())));
        return topics;
    }

    /**
     * The end of a message, with the example that is most like a step which matches nothing; or the empty string if half
     * of it would have to change. Arguments are left out of the comparison.
     */
    public static String nearest(String step) {
        Map<String, String> byShape = new LinkedHashMap<>();
        all().map(phrase -> phrase.example().lines().findFirst().orElseThrow().replaceFirst("\\w+ ", ""))
                .forEach(example -> byShape.putIfAbsent(shape(example), example));
        String typed = shape(step);
        String nearest = Suggestions.of(typed, byShape.keySet(), 1).get(0);
        return typed.length() <= 2 * nearest.length()
                        && 2 * Suggestions.distance(typed, nearest) < Math.max(typed.length(), nearest.length())
                ? "; the nearest is: " + byShape.get(nearest)
                : "";
    }

    /** Whether it has the first two words of a step such as "I press", whatever comes after them. */
    static boolean beginsLikeAnAction(String text) {
        return text.startsWith("I ")
                && STEPS.stream()
                        .map(step -> step.pattern.replaceFirst("^(I \\w+).*|.*", "$1"))
                        .anyMatch(action -> !action.isEmpty() && text.startsWith(action));
    }

    private static Stream<Phrase> all() {
        return phrases().values().stream().flatMap(List::stream);
    }

    static List<BuiltInStep> matching(String text) {
        return STEPS.stream().filter(step -> step.matches(text, EXPRESSIONS)).toList();
    }

    private static ParameterType<Object> parameterType(Method method) {
        Transformer<Object> read = text -> BuiltInStep.invoke(method, new HashMap<>(), new ScenarioMachine(), text);
        String pattern =
                method.getAnnotation(io.cucumber.java.ParameterType.class).value();
        return new ParameterType<>(
                method.getName(), List.of(pattern), method.getGenericReturnType(), read, false, false);
    }

    private static ExpressionFactory expressions() {
        ParameterTypeRegistry types = new ParameterTypeRegistry(Locale.ENGLISH);
        PARAMETER_TYPES.forEach(types::defineParameterType);
        return new ExpressionFactory(types);
    }

    private static String shape(String step) {
        return step.replaceAll("\"[^\"]*\"", "\"\"").replaceAll("(?<= )-?[\\d.]+", "0");
    }

    private static List<Phrase> phrasesOf(Class<?> steps) {
        return STEPS.stream()
                .filter(step -> step.method.getDeclaringClass() == steps)
                .map(step -> new Phrase(step.pattern, step.example()))
                .sorted(Comparator.comparing((Phrase phrase) ->
                                "GWT".indexOf(phrase.example().charAt(0)))
                        .thenComparing(Phrase::pattern))
                .toList();
    }
}
