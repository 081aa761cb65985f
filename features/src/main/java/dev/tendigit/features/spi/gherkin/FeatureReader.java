package dev.tendigit.features.spi.gherkin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.core.InputException;
import dev.tendigit.features.spi.glue.Glue;
import dev.tendigit.formats.spi.file.InputFile;
import io.cucumber.core.feature.FeatureParser;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.FeatureParserException;
import io.cucumber.core.resource.Resource;
import io.cucumber.gherkin.GherkinParser;
import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.Examples;
import io.cucumber.messages.types.GherkinDocument;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.Scenario;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a feature, and refuses what Gherkin allows but would pass without having been run. */
final class FeatureReader {
    private final InputFile source;
    private final Misspellings misspellings;

    private FeatureReader(InputFile source, String language, Glue glue) {
        this.source = source;
        misspellings = new Misspellings(language, glue);
    }

    /** The text goes through our own decoder, so that a feature may be saved in any encoding that a listing may. */
    static Optional<Feature> read(InputFile source, URI uri, Glue glue, Supplier<UUID> ids) {
        Resource resource = new Resource() {
            @Override
            public URI getUri() {
                return uri;
            }

            @Override
            public InputStream getInputStream() {
                return new ByteArrayInputStream(
                        String.join("\n", source.lines()).getBytes(UTF_8));
            }
        };
        try {
            // Cucumber gives nothing for a file without scenarios, which is just what a misspelt heading makes.
            check(source, glue);
            return new FeatureParser(ids).parseResource(resource);
        } catch (FeatureParserException e) {
            Matcher where = Pattern.compile("\\((\\d+):\\d+\\): (.*)").matcher(String.valueOf(e.getMessage()));
            throw where.find()
                    ? source.refusal(
                            Integer.parseInt(where.group(1)),
                            "bad Gherkin: " + where.group(2).replaceFirst("expected: .*?, got", "did not expect"))
                    : source.refusal("bad Gherkin");
        }
    }

    private static void check(InputFile source, Glue glue) {
        GherkinParser.builder()
                .idGenerator(() -> "")
                .includeSource(false)
                .includePickles(false)
                .build()
                .parse(source.name(), String.join("\n", source.lines()).getBytes(UTF_8))
                .flatMap(message -> message.getGherkinDocument().flatMap(GherkinDocument::getFeature).stream())
                .forEach(feature -> new FeatureReader(source, feature.getLanguage(), glue).check(feature));
    }

    private void check(io.cucumber.messages.types.Feature feature) {
        checkDescription(feature.getLocation(), feature.getDescription());
        for (var child : feature.getChildren()) {
            child.getBackground().ifPresent(this::check);
            child.getScenario().ifPresent(this::check);
            child.getRule().ifPresent(rule -> {
                checkDescription(rule.getLocation(), rule.getDescription());
                for (var inner : rule.getChildren()) {
                    inner.getBackground().ifPresent(this::check);
                    inner.getScenario().ifPresent(this::check);
                }
            });
        }
    }

    private void check(Background background) {
        checkDescription(background.getLocation(), background.getDescription());
    }

    private void check(Scenario scenario) {
        int line = scenario.getLocation().getLine().intValue();
        if (scenario.getSteps().isEmpty()) {
            throw source.refusal(line, "the scenario has no steps: each starts with Given, When, Then or And");
        }
        checkDescription(scenario.getLocation(), scenario.getDescription());
        List<Examples> tables = scenario.getExamples();
        tables.forEach(examples -> checkDescription(examples.getLocation(), examples.getDescription()));
        if (!tables.isEmpty()
                && tables.stream().allMatch(examples -> examples.getTableBody().isEmpty())) {
            throw source.refusal(line, "the outline would never run: its examples need a row below their heading");
        }
    }

    /** Gherkin takes any line below a heading for a description, until it meets a keyword that it expects. */
    private void checkDescription(Location heading, String description) {
        int number = heading.getLine().intValue();
        for (String line : description
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList()) {
            do {
                number++;
            } while (number < source.lines().size()
                    && !source.lines().get(number - 1).strip().equals(line));
            Optional<String> advice = misspellings.in(line);
            if (advice.isPresent()) {
                throw source.refusal(
                        number,
                        InputException.quote(line) + " would be taken for a description, and never run: "
                                + advice.get());
            }
        }
    }
}
