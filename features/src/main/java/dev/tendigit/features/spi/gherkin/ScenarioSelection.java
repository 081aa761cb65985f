package dev.tendigit.features.spi.gherkin;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.features.spi.glue.Glue;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.session.spi.files.Disk;
import dev.tendigit.session.spi.files.Watchlist;
import io.cucumber.core.feature.FeatureParser;
import io.cucumber.core.feature.FeatureWithLines;
import io.cucumber.core.filter.Filters;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.options.RuntimeOptionsBuilder;
import io.cucumber.core.runtime.FeaturePathFeatureSupplier;
import io.cucumber.plugin.event.Location;
import io.cucumber.tagexpressions.TagExpressionException;
import io.cucumber.tagexpressions.TagExpressionParser;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** The scenarios that the user's paths, lines, tags and names select. */
final class ScenarioSelection {
    private final Glue glue;
    private final Disk files;
    private final Watchlist watchlist;
    private final Supplier<UUID> ids;
    private final Map<URI, Feature> features = new TreeMap<>();
    private final Map<URI, String> names = new HashMap<>();
    private final Set<Pickle> named = new HashSet<>();
    private final List<Pickle> scenarios;

    /** The glue's steps are needed to tell a step with a misspelt keyword from a description. */
    ScenarioSelection(
            SuiteRequest request, Project project, Glue glue, Disk files, Watchlist watchlist, Supplier<UUID> ids) {
        this.glue = glue;
        this.files = files;
        this.watchlist = watchlist;
        this.ids = ids;
        Filters filters = filters(request);
        if (project.isBuiltIn()) {
            addBuiltIn();
        }
        project.features().forEach(this::add);
        scenarios = features.values().stream()
                .flatMap(feature -> feature.getPickles().stream())
                .filter(scenario -> named.contains(scenario) && filters.test(scenario))
                .toList();
        if (scenarios.isEmpty()) {
            throw new InputException("no scenario to run: --tags and --name select none");
        }
    }

    List<Feature> features() {
        return List.copyOf(features.values());
    }

    List<Pickle> scenarios() {
        return scenarios;
    }

    /** As the user named it. */
    String fileOf(Pickle scenario) {
        return names.getOrDefault(
                scenario.getUri(), scenario.getUri().toString().replace(StepCatalog.SUITE + "/", ""));
    }

    String featureNameOf(Pickle scenario) {
        return requireNonNull(features.get(scenario.getUri())).getName().orElse("");
    }

    private static Filters filters(SuiteRequest request) {
        RuntimeOptionsBuilder options = new RuntimeOptionsBuilder();
        try {
            request.tags().forEach(expression -> options.addTagFilter(TagExpressionParser.parse(expression)));
            request.names().forEach(name -> options.addNameFilter(Pattern.compile(name)));
        } catch (TagExpressionException e) {
            throw new InputException("--tags: " + e.getMessage(), e);
        } catch (PatternSyntaxException e) {
            throw new InputException(
                    "--name " + InputException.quote(e.getPattern()) + " is no regular expression: "
                            + e.getDescription(),
                    e);
        }
        return new Filters(options.build());
    }

    private void addBuiltIn() {
        var suite = new RuntimeOptionsBuilder().addFeature(FeatureWithLines.parse(StepCatalog.SUITE));
        for (Feature feature : new FeaturePathFeatureSupplier(
                        ScenarioSelection.class::getClassLoader, suite.build(), new FeatureParser(ids))
                .get()) {
            features.put(feature.getUri(), feature);
            named.addAll(feature.getPickles());
        }
    }

    private void add(Project.FeaturePath path) {
        List<Pickle> all =
                path.files().stream().flatMap(name -> read(name).stream()).toList();
        if (all.isEmpty()) {
            throw new InputException("no scenario to run in " + path.path());
        }
        if (path.lines().isEmpty()) {
            named.addAll(all);
        }
        path.lines()
                .forEach(line ->
                        named.addAll(at(line, all, files.source(path.files().get(0)))));
    }

    private List<Pickle> read(String name) {
        URI uri = files.resolve(name).normalize().toUri();
        if (names.putIfAbsent(uri, name) == null) {
            watchlist.add(files.resolve(name));
            FeatureReader.read(files.source(name), uri, glue, ids).ifPresent(feature -> features.put(uri, feature));
        }
        Feature feature = features.get(uri);
        return feature == null ? List.of() : feature.getPickles();
    }

    /** A line selects the row of examples or the heading that it is, or stands under. Tags go with what they stand over. */
    private static List<Pickle> at(int line, List<Pickle> all, InputFile source) {
        List<String> text = source.lines();
        if (line < 1 || line > text.size() || text.get(line - 1).isBlank()) {
            throw source.refusal(line, "no scenario is at this line");
        }
        int meant = line;
        while (meant < text.size() && text.get(meant - 1).strip().startsWith("@")) {
            meant++;
        }
        int last = meant;
        int heading = all.stream()
                .flatMap(scenario -> headings(scenario).stream())
                .filter(each -> each <= last)
                .reduce(0, Math::max);
        return all.stream().filter(each -> headings(each).contains(heading)).toList();
    }

    private static List<Integer> headings(Pickle scenario) {
        List<Location> places = new ArrayList<>(List.of(scenario.getLocation(), scenario.getScenarioLocation()));
        Stream.of(scenario.getExamplesLocation(), scenario.getRuleLocation(), scenario.getFeatureLocation())
                .flatMap(Optional::stream)
                .forEach(places::add);
        return places.stream().map(Location::getLine).toList();
    }
}
