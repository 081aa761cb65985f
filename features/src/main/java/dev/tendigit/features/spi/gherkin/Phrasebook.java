package dev.tendigit.features.spi.gherkin;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.spi.notation.Nearest;
import dev.tendigit.features.internal.gherkin.Example;
import dev.tendigit.features.steps.BlackboxSteps;
import dev.tendigit.features.steps.KeySteps;
import dev.tendigit.features.steps.MachineSteps;
import dev.tendigit.features.steps.MastermindSteps;
import dev.tendigit.features.steps.NumberSteps;
import io.cucumber.java.en.Given;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The steps that features can use, each with its example. */
public final class Phrasebook {
    /** The package of the step definitions. */
    public static final String GLUE = MachineSteps.class.getPackageName();

    /** The folder of the built-in suite on the class path. */
    public static final String SUITE = "classpath:dev/tendigit/features/suite";

    /** A step's pattern, and how it is used. */
    public record Phrase(String pattern, String example) {}

    private Phrasebook() {}

    /** The phrases by topic. */
    public static Map<String, List<Phrase>> phrases() {
        Map<String, List<Phrase>> topics = new LinkedHashMap<>();
        topics.put("Machines, programs and cards", phrasesOf(MachineSteps.class));
        topics.put("Keys, the display and budgets", phrasesOf(KeySteps.class));
        topics.put("Numbers and modes", phrasesOf(NumberSteps.class));
        topics.put("Mastermind", phrasesOf(MastermindSteps.class));
        topics.put("Blackbox", phrasesOf(BlackboxSteps.class));
        return topics;
    }

    /** The example that is most like a step which matches nothing. Arguments are left out of the comparison. */
    public static String nearest(String step) {
        Map<String, String> byShape = new LinkedHashMap<>();
        phrases().values().stream()
                .flatMap(List::stream)
                .map(phrase ->
                        phrase.example().lines().findFirst().orElseThrow().replaceFirst("\\w+ ", ""))
                .forEach(example -> byShape.putIfAbsent(shape(example), example));
        return requireNonNull(
                byShape.get(Nearest.of(shape(step), byShape.keySet(), 1).get(0)));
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
