package dev.tendigit.features;

import dev.tendigit.features.spi.gherkin.Project;
import dev.tendigit.features.spi.gherkin.ScenarioResult;
import dev.tendigit.features.spi.gherkin.SuiteRequest;
import dev.tendigit.features.spi.gherkin.TestRun;
import dev.tendigit.features.spi.glue.Glue;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.session.spi.files.Disk;
import dev.tendigit.session.spi.files.Watchlist;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Runs features without glue, in a folder of its own. */
abstract class FeatureFolder {
    @TempDir
    Path folder;

    void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    Project project(String... paths) {
        return Project.find(List.of(paths), List.of(), new Disk(folder), new Watchlist());
    }

    List<ScenarioResult> run(String... paths) {
        List<ScenarioResult> results = new ArrayList<>();
        SuiteRequest request =
                new SuiteRequest(List.of(), List.of(), List.of(), false, ReadOptions.NONE, false, false, false);
        new TestRun(request, project(paths), Glue.NONE, new Disk(folder), new Watchlist()).run(results::add);
        return results;
    }
}
