package dev.tendigit.features.spi.gherkin;

import dev.tendigit.core.InputException;
import dev.tendigit.features.spi.glue.GlueFiles;
import dev.tendigit.session.spi.files.Disk;
import dev.tendigit.session.spi.files.RealPath;
import dev.tendigit.session.spi.files.Watchlist;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files of a run: the features and the glue that the user names, or else those that are found by convention. */
public final class Project {
    private static final String FEATURES_FOLDER = "features";
    private static final Set<String> GLUE_FOLDERS = Set.of("step_definitions", "support");
    private static final Pattern HIDDEN_OR_BUILD_FOLDER = Pattern.compile("\\..*|target|build|dist|out|node_modules");
    private static final String FEATURE = ".*\\.feature";
    private static final String SCRIPT = ".*\\.[cm]?js";
    private static final Pattern WITH_LINES = Pattern.compile("(.+?):(\\d{1,9}(?::\\d{1,9})*)");

    /** The feature files that one path stands for, and the lines that it selects, if any. */
    record FeaturePath(String path, List<String> files, List<Integer> lines) {}

    private final Disk files;
    private final Watchlist watchlist;
    private final boolean glueIsNamed;
    private final List<FeaturePath> features = new ArrayList<>();
    private final Set<String> scripts = new LinkedHashSet<>();
    private final Set<Path> readable = new LinkedHashSet<>();

    private Project(List<String> glue, Disk files, Watchlist watchlist) {
        this.files = files;
        this.watchlist = watchlist;
        glueIsNamed = !glue.isEmpty();
        glue.forEach(this::addNamedGlue);
    }

    /** The built-in suite, with any glue that is named. */
    public static Project builtIn(List<String> glue, Disk files, Watchlist watchlist) {
        return new Project(glue, files, watchlist);
    }

    /**
     * Lists the files, and puts each listing on the watchlist.
     *
     * @param paths features or folders, each perhaps with {@code :LINE} after it. With none, it is the working folder's
     *     features, or else the built-in suite
     * @param glue scripts or folders. With none, it is the glue folders that go with the features
     */
    public static Project find(List<String> paths, List<String> glue, Disk files, Watchlist watchlist) {
        Project project = new Project(glue, files, watchlist);
        if (paths.isEmpty()) {
            project.addWorkingFolder();
        }
        paths.forEach(project::addPath);
        return project;
    }

    public boolean isBuiltIn() {
        return features.isEmpty();
    }

    public GlueFiles glue() {
        return new GlueFiles(List.copyOf(scripts), List.copyOf(readable));
    }

    List<FeaturePath> features() {
        return features;
    }

    private void addWorkingFolder() {
        Predicate<Path> underFeatures = folder -> folder.startsWith(FEATURES_FOLDER) && !isPassedOver(folder);
        List<String> found = list("", FEATURE + "|" + SCRIPT, underFeatures);
        List<String> all = matching(FEATURE, found);
        List<String> nested =
                all.stream().filter(name -> Path.of(name).getNameCount() > 1).toList();
        if (!nested.isEmpty()) {
            features.add(new FeaturePath(FEATURES_FOLDER, nested, List.of()));
            addConventionalGlue("", found);
        } else if (!all.isEmpty()) {
            features.add(new FeaturePath("this folder", all, List.of()));
            addGlueFoldersIn(Path.of(""));
        }
    }

    private void addPath(String path) {
        if (files.isFolder(path)) {
            List<String> found = list(path, FEATURE + "|" + SCRIPT, folder -> true);
            features.add(new FeaturePath(path, matching(FEATURE, found), List.of()));
            addConventionalGlue(path, found);
            addGlueAbove(Path.of(path));
            return;
        }
        Matcher parts = WITH_LINES.matcher(path);
        boolean hasLines = parts.matches() && !Files.exists(files.resolve(path));
        String file = hasLines ? parts.group(1) : path;
        List<Integer> lines = hasLines
                ? Arrays.stream(parts.group(2).split(":", -1))
                        .map(Integer::valueOf)
                        .toList()
                : List.of();
        watchlist.search(() -> files.find(file, FEATURE));
        features.add(new FeaturePath(path, List.of(file), lines));
        if (!file.equals("-")) {
            addGlueFoldersIn(Path.of(file).resolveSibling(""));
            addGlueAbove(Path.of(file).resolveSibling(""));
        }
    }

    /** A part of {@code features} gets the glue folders that are above it in there, as in Cucumber.js. */
    private void addGlueAbove(Path folder) {
        List<Path> above = new ArrayList<>();
        Path top = folder;
        while (top != null && !top.endsWith(FEATURES_FOLDER)) {
            top = top.getParent();
            above.add(top);
        }
        if (top != null) {
            above.forEach(this::addGlueFoldersIn);
        }
    }

    private void addGlueFoldersIn(Path parent) {
        if (!glueIsNamed) {
            Predicate<Path> entered =
                    folder -> GLUE_FOLDERS.contains(folder.getName(0).toString());
            addConventionalGlue(
                    parent.toString(), list(parent.toString(), SCRIPT, entered.and(folder -> !isPassedOver(folder))));
        }
    }

    /** Of the files found under a folder, takes the scripts that are in a glue folder. */
    private void addConventionalGlue(String root, List<String> found) {
        for (String script : glueIsNamed ? List.<String>of() : matching(SCRIPT, found)) {
            Path folder = files.resolve(root).relativize(files.resolve(script)).resolveSibling("");
            for (int i = 0; i < folder.getNameCount() && !isPassedOver(folder); i++) {
                if (GLUE_FOLDERS.contains(folder.getName(i).toString())) {
                    scripts.add(script);
                    readable.add(real(root).resolve(folder.subpath(0, i + 1)));
                }
            }
        }
    }

    private void addNamedGlue(String name) {
        List<String> found = list(name, SCRIPT, folder -> true);
        if (found.isEmpty()) {
            throw InputException.at(name, 0, "the folder has no scripts");
        }
        scripts.addAll(found);
        readable.add(real(name));
        if (!files.isFolder(name)) {
            readable.add(real(Path.of(name).resolveSibling("").toString()));
        }
    }

    private static boolean isPassedOver(Path folder) {
        for (Path name : folder) {
            if (HIDDEN_OR_BUILD_FOLDER.matcher(name.toString()).matches()) {
                return true;
            }
        }
        return false;
    }

    private List<String> list(String path, String pattern, Predicate<Path> entered) {
        return watchlist.search(() -> files.find(path, pattern, entered));
    }

    private static List<String> matching(String pattern, List<String> names) {
        return names.stream().filter(name -> name.matches(pattern)).toList();
    }

    private Path real(String name) {
        try {
            return RealPath.of(files.resolve(name));
        } catch (IOException e) {
            throw Disk.refusal(name, e);
        }
    }
}
