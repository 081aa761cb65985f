package dev.tendigit.features.spi.gherkin;

import dev.tendigit.core.Model;
import dev.tendigit.core.spi.notation.Suggestions;
import dev.tendigit.features.spi.glue.Glue;
import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialects;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells a heading or a step with a slip in its keyword from the prose of a description. */
final class Misspellings {
    /** A keyword of this many letters is still known with two slips in it, and a shorter one with one. */
    private static final int LONG_KEYWORD = 8;

    private final List<String> headings;
    private final List<String> steps;

    private final Glue glue;

    Misspellings(String language, Glue glue) {
        this.glue = glue;
        GherkinDialect dialect = GherkinDialects.getDialect(language).orElseThrow();
        headings = Stream.of(
                        dialect.getFeatureKeywords(),
                        dialect.getRuleKeywords(),
                        dialect.getBackgroundKeywords(),
                        dialect.getScenarioKeywords(),
                        dialect.getScenarioOutlineKeywords(),
                        dialect.getExamplesKeywords())
                .flatMap(List::stream)
                .toList();
        steps = dialect.getStepKeywords().stream()
                .map(String::strip)
                .filter(keyword -> !keyword.equals("*"))
                .toList();
    }

    /** What was probably meant, unless the line is prose. */
    Optional<String> in(String line) {
        String[] label = line.split("[:：]", 2);
        Optional<String> heading = label.length < 2 || headings.contains(label[0])
                ? Optional.empty()
                : nearest(label[0].strip(), headings)
                        .map(keyword -> keyword + ":")
                        .or(() -> nearest(label[0].strip(), steps));
        return heading.or(() -> stepKeyword(line))
                .map(keyword -> line.startsWith(keyword + " ")
                        ? "a step needs a scenario's heading above it"
                        : "write \"" + keyword + "\"");
    }

    /** The keyword may have lost the blank after it, or have several words. */
    private Optional<String> stepKeyword(String line) {
        int longest = steps.stream().mapToInt(String::length).max().orElse(0) + 2;
        for (int end = 1; end <= Math.min(longest, line.length()); end++) {
            String word = line.substring(0, end);
            String rest = line.substring(end).strip();
            boolean exact = steps.stream().anyMatch(word::equalsIgnoreCase);
            Optional<String> keyword =
                    exact || Character.isWhitespace((line + " ").charAt(end)) ? nearest(word, steps) : Optional.empty();
            // No prose has "I press" after a word that is nearly a keyword, though some has it after "When".
            if (keyword.isPresent() && (isStep(rest) || (!exact && StepCatalog.beginsLikeAnAction(rest)))) {
                return keyword;
            }
        }
        return Optional.empty();
    }

    /** Whether some step has these words. An outline's {@code <name>} may stand for a number or a model. */
    private boolean isStep(String text) {
        return Stream.of("1", Model.all().get(0).name())
                .map(value -> text.replaceAll("<[^<>]+>", value))
                .anyMatch(step -> !StepCatalog.matching(step).isEmpty()
                        || !glue.find(step).isEmpty());
    }

    private static Optional<String> nearest(String word, List<String> keywords) {
        String typed = word.toLowerCase(Locale.ROOT);
        return keywords.stream()
                .filter(keyword ->
                        isWithin(keyword.length() >= LONG_KEYWORD ? 2 : 1, typed, keyword.toLowerCase(Locale.ROOT)))
                .findAny()
                .map(any -> Suggestions.of(word, keywords, 1).get(0));
    }

    /** Whether so many slips can turn one word into the other: a letter more, less or wrong, or two swapped. */
    private static boolean isWithin(int slips, String a, String b) {
        int same = Arrays.mismatch(a.toCharArray(), b.toCharArray());
        if (same < 0 || slips == 0) {
            return same < 0;
        }
        boolean swapped = a.regionMatches(same, b, same + 1, 1) && a.regionMatches(same + 1, b, same, 1);
        return isWithin(slips - 1, from(a, same + 1), from(b, same))
                || isWithin(slips - 1, from(a, same), from(b, same + 1))
                || isWithin(slips - 1, from(a, same + 1), from(b, same + 1))
                || (swapped && isWithin(slips - 1, from(a, same + 2), from(b, same + 2)));
    }

    private static String from(String word, int index) {
        return word.substring(Math.min(index, word.length()));
    }
}
