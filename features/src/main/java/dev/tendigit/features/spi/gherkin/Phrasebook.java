package dev.tendigit.features.spi.gherkin;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Model;
import dev.tendigit.core.spi.notation.Nearest;
import dev.tendigit.features.internal.gherkin.Example;
import dev.tendigit.features.steps.BlackboxSteps;
import dev.tendigit.features.steps.KeySteps;
import dev.tendigit.features.steps.MachineSteps;
import dev.tendigit.features.steps.MastermindSteps;
import dev.tendigit.features.steps.NumberSteps;
import dev.tendigit.features.steps.ProgramSteps;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterType;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import io.cucumber.java.en.Given;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The steps that features can use, each with its example. */
public final class Phrasebook {
    /** The package of the step definitions. */
    public static final String GLUE = MachineSteps.class.getPackageName();

    /** The folder of the built-in suite on the class path. */
    public static final String SUITE = "classpath:dev/tendigit/features/suite";

    private static final List<Topic> TOPICS = List.of(
            new Topic("Machines, programs and cards", MachineSteps.class),
            new Topic("The program as a whole", ProgramSteps.class),
            new Topic("Keys, the display and budgets", KeySteps.class),
            new Topic("Numbers and modes", NumberSteps.class),
            new Topic("Mastermind", MastermindSteps.class),
            new Topic("Blackbox", BlackboxSteps.class));

    private record Topic(String title, Class<?> steps) {}

    /** A step's pattern, and how it is used. */
    public record Phrase(String pattern, String example) {}

    private Phrasebook() {}

    /** The phrases by topic. */
    public static Map<String, List<Phrase>> phrases() {
        Map<String, List<Phrase>> topics = new LinkedHashMap<>();
        TOPICS.forEach(topic -> topics.put(topic.title(), phrasesOf(topic.steps())));
        return topics;
    }

    /** The example that is most like a step which matches nothing. Arguments are left out of the comparison. */
    public static String nearest(String step) {
        Map<String, String> byShape = new LinkedHashMap<>();
        all().map(phrase -> phrase.example().lines().findFirst().orElseThrow().replaceFirst("\\w+ ", ""))
                .forEach(example -> byShape.putIfAbsent(shape(example), example));
        return requireNonNull(
                byShape.get(Nearest.of(shape(step), byShape.keySet(), 1).get(0)));
    }

    /** Whether some step has these words. An outline's {@code <name>} may stand for a number or a model. */
    static boolean isStep(String text) {
        return Stream.of("1", Model.all().get(0).name())
                .map(value -> text.replaceAll("<[^<>]+>", value))
                .anyMatch(step -> Expressions.ALL.stream()
                        .anyMatch(pattern -> pattern.matcher(step).matches()));
    }

    /** Whether it has the first two words of a step such as "I press", whatever comes after them. */
    static boolean beginsLikeAnAction(String text) {
        return all().map(phrase -> phrase.pattern().replaceFirst("^(I \\w+).*|.*", "$1"))
                .anyMatch(action -> !action.isEmpty() && text.startsWith(action));
    }

    private static Stream<Phrase> all() {
        return phrases().values().stream().flatMap(List::stream);
    }

    /** The steps' patterns, as Cucumber matches them. They are made only if a description needs them. */
    private static final class Expressions {
        static final List<Pattern> ALL = compile();

        private static List<Pattern> compile() {
            ParameterTypeRegistry types = new ParameterTypeRegistry(Locale.ENGLISH);
            for (Topic topic : TOPICS) {
                for (Method method : topic.steps().getMethods()) {
                    var type = method.getAnnotation(io.cucumber.java.ParameterType.class);
                    if (type != null) {
                        types.defineParameterType(new ParameterType<>(
                                method.getName(), type.value(), String.class, (String text) -> text));
                    }
                }
            }
            ExpressionFactory expressions = new ExpressionFactory(types);
            return all().map(phrase ->
                            expressions.createExpression(phrase.pattern()).getRegexp())
                    .toList();
        }
    }

    private static String shape(String step) {
        return step.replaceAll("\"[^\"]*\"", "\"\"").replaceAll("(?<= )-?[\\d.]+", "0");
    }

    private static List<Phrase> phrasesOf(Class<?> steps) {
        return Arrays.stream(steps.getMethods())
                .filter(method -> method.isAnnotationPresent(Given.class))
                .map(method -> new Phrase(
                        method.getAnnotation(Given.class).value(),
                        method.getAnnotation(Example.class).value()))
                .sorted(Comparator.comparing((Phrase phrase) ->
                                "GWT".indexOf(phrase.example().charAt(0)))
                        .thenComparing(Phrase::pattern))
                .toList();
    }
}
