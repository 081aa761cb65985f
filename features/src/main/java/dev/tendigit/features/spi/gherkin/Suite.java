package dev.tendigit.features.spi.gherkin;

import dev.tendigit.core.InputException;
import dev.tendigit.features.spi.files.Disk;
import io.cucumber.core.feature.FeatureWithLines;
import io.cucumber.core.feature.GluePath;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.options.RuntimeOptionsBuilder;
import io.cucumber.core.plugin.HtmlFormatter;
import io.cucumber.core.plugin.JUnitFormatter;
import io.cucumber.core.runtime.Runtime;
import io.cucumber.plugin.Plugin;
import io.cucumber.tagexpressions.TagExpressionException;
import io.cucumber.tagexpressions.TagExpressionParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * One run of features. Cucumber's own main class would obey environment variables and plugin URLs that upload
 * results, so the options are built here, and no argument of the user's is ever passed through.
 */
public final class Suite {
    private final Disk files;
    private final List<String> paths;
    private final RuntimeOptionsBuilder options = new RuntimeOptionsBuilder();
    private final Results results = new Results();
    private final List<Plugin> plugins = new ArrayList<>();
    private final Map<String, ByteArrayOutputStream> reports = new LinkedHashMap<>();

    /** With no paths, it is the built-in suite. A report is {@code KIND:FILE}. */
    public Suite(Disk files, List<String> paths, List<String> tags, List<String> names, List<String> reports) {

        this.paths = paths;
        this.files = files;
        options.addGlue(GluePath.parse("dev.tendigit.features.steps"));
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
            plugins.add(results.explainingTo(
                    parts[0].equals("html") ? new HtmlFormatter(contents) : new JUnitFormatter(contents)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        reports.put(parts[1], contents);
    }

    /** Runs the scenarios, and tells of each as it ends. */
    public void run(Consumer<ScenarioResult> listener) {
        Map<URI, String> names = new HashMap<>();
        plugins.add(results.telling(listener, names));
        Runtime.Builder runtime = Runtime.builder().withAdditionalPlugins(plugins.toArray(Plugin[]::new));
        if (paths.isEmpty()) {
            options.addFeature(FeatureWithLines.parse(Phrasebook.SUITE));
        } else {
            List<Feature> features = new ArrayList<>();
            for (String name : paths.stream()
                    .flatMap(path -> files.find(path, ".*\\.feature").stream())
                    .toList()) {
                URI uri = files.resolve(name).normalize().toUri();
                if (names.putIfAbsent(uri, name) == null) {
                    FeatureReader.read(files.source(name), uri, java.util.UUID::randomUUID).ifPresent(features::add);
                }
            }
            runtime.withFeatureSupplier(() -> features);
        }
        runtime.withRuntimeOptions(options.build()).build().run();
        if (results.isEmpty()) {
            throw new InputException(
                    "no scenario to run in " + (paths.isEmpty() ? "the built-in suite" : String.join(", ", paths))
                            + ", or none that --tags and --name select");
        }
    }

    /** Writes the reports of the run: all of them, or none. */
    public void writeReports() {
        Map<String, byte[]> contents = new LinkedHashMap<>();
        reports.forEach((name, report) -> {
            try {
                Files.createDirectories(files.resolve(name).resolveSibling("."));
            } catch (IOException e) {
                throw Disk.refusal(name, e);
            }
            contents.put(name, report.toByteArray());
        });
        files.writeAll(contents);
    }
}
