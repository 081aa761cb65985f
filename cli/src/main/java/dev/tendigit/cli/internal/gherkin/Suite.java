package dev.tendigit.cli.internal.gherkin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.core.InputException;
import dev.tendigit.features.spi.files.Disk;
import dev.tendigit.features.spi.gherkin.Phrasebook;
import dev.tendigit.formats.spi.file.Source;
import io.cucumber.core.feature.FeatureParser;
import io.cucumber.core.feature.FeatureWithLines;
import io.cucumber.core.feature.GluePath;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.FeatureParserException;
import io.cucumber.core.options.RuntimeOptionsBuilder;
import io.cucumber.core.plugin.HtmlFormatter;
import io.cucumber.core.plugin.JUnitFormatter;
import io.cucumber.core.resource.Resource;
import io.cucumber.core.runtime.Runtime;
import io.cucumber.plugin.Plugin;
import io.cucumber.tagexpressions.TagExpressionException;
import io.cucumber.tagexpressions.TagExpressionParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/**
 * One run of {@code test}. Cucumber's own main class would obey environment variables and plugin URLs that upload
 * results, so the options are built here, and no argument of the user's is ever passed through.
 */
public final class Suite {
    private final Console console;
    private final UserFiles files;
    private final List<String> paths;
    private final RuntimeOptionsBuilder options = new RuntimeOptionsBuilder();
    private final List<Plugin> plugins = new ArrayList<>();
    private final Map<String, ByteArrayOutputStream> reports = new LinkedHashMap<>();

    public Suite(Console console, List<String> paths, List<String> tags, List<String> names, List<String> reports) {
        this.console = console;
        this.paths = paths;
        files = new UserFiles(console);
        options.addGlue(GluePath.parse(Phrasebook.GLUE));
        try {
            tags.forEach(expression -> options.addTagFilter(TagExpressionParser.parse(expression)));
            names.forEach(name -> options.addNameFilter(Pattern.compile(name)));
        } catch (TagExpressionException e) {
            throw new InputException("--tags: " + e.getMessage(), e);
        } catch (PatternSyntaxException e) {
            throw new InputException(
                    "--name " + InputException.quote(e.getPattern()) + " is no regular expression: "
                            + e.getDescription(),
                    e);
        }
        reports.forEach(this::addReport);
    }

    private void addReport(String report) {
        String[] parts = report.split(":", 2);
        if (parts.length < 2
                || parts[1].isEmpty()
                || !parts[0].matches("html|junit")
                || parts[1].matches("\\w\\w+://.*")) {
            throw new InputException("--report takes html:FILE or junit:FILE, unlike " + InputException.quote(report));
        }
        ByteArrayOutputStream contents = new ByteArrayOutputStream();
        try {
            plugins.add(parts[0].equals("html") ? new HtmlFormatter(contents) : new JUnitFormatter(contents));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        reports.put(parts[1], contents);
    }

    /** Gives the exit status. */
    public int run() {
        Map<URI, String> names = new HashMap<>();
        TerminalReport report = new TerminalReport(console, names);
        plugins.add(report);
        Runtime.Builder runtime = Runtime.builder().withAdditionalPlugins(plugins.toArray(Plugin[]::new));
        if (paths.isEmpty()) {
            options.addFeature(FeatureWithLines.parse(Phrasebook.SUITE));
        } else {
            List<Feature> features = new ArrayList<>();
            for (String name : paths.stream()
                    .flatMap(path -> path.equals("-") ? Stream.of(path) : files.find(path, ".*\\.feature").stream())
                    .toList()) {
                URI uri = console.folder().resolve(name).normalize().toUri();
                if (names.putIfAbsent(uri, name) == null) {
                    parse(files.source(name), uri).ifPresent(features::add);
                }
            }
            runtime.withFeatureSupplier(() -> features);
        }
        runtime.withRuntimeOptions(options.build()).build().run();
        if (report.isEmpty()) {
            throw new InputException(
                    "no scenario to run in " + (paths.isEmpty() ? "the built-in suite" : String.join(", ", paths))
                            + ", or none that --tags and --name select");
        }
        report.summarise();
        reports.forEach(this::write);
        return report.hasFailures() ? Status.FAILED : Status.DONE;
    }

    private void write(String name, ByteArrayOutputStream contents) {
        try {
            Files.createDirectories(files.resolve(name).resolveSibling("."));
        } catch (IOException e) {
            throw Disk.refusal(name, e);
        }
        files.writeText(name, contents.toString(UTF_8));
    }

    /** The text goes through our own decoder, so that a feature may be saved in any encoding that a listing may. */
    private static Optional<Feature> parse(Source source, URI uri) {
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
            Optional<Feature> feature = new FeatureParser(UUID::randomUUID).parseResource(resource);
            // Gherkin takes steps with a misspelt keyword for a description, and Cucumber would pass the scenario.
            feature.stream()
                    .flatMap(each -> each.getPickles().stream())
                    .filter(scenario -> scenario.getSteps().isEmpty())
                    .findFirst()
                    .ifPresent(empty -> {
                        throw source.refusal(
                                empty.getLocation().getLine(),
                                "the scenario has no steps: each starts with Given, When, Then or And");
                    });
            return feature;
        } catch (FeatureParserException e) {
            Matcher where = Pattern.compile("\\((\\d+):\\d+\\): (.*)").matcher(String.valueOf(e.getMessage()));
            throw where.find()
                    ? source.refusal(
                            Integer.parseInt(where.group(1)),
                            "bad Gherkin: " + where.group(2).replaceFirst("expected: .*?, got", "did not expect"))
                    : source.refusal("bad Gherkin");
        }
    }
}
