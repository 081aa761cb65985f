package dev.tendigit.features;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.features.spi.gherkin.ScenarioResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which features and glue are found. */
final class ProjectTest extends FeatureFolder {
    private static final String FEATURE = "Feature: F\nScenario: S\nGiven an HP-65";

    @Test
    void withNoPathItIsTheFeaturesFolderOrElseTheFolderItself() throws IOException {
        write("features/target/copy.feature", FEATURE);
        write("features/.old/copy.feature", FEATURE);
        assertThat(project().isBuiltIn()).isTrue();

        write("a.feature", FEATURE);
        assertThat(run()).extracting(ScenarioResult::feature).containsExactly("a.feature");

        write("features/deep/b.feature", FEATURE);
        assertThat(run())
                .extracting(result -> Path.of(result.feature()))
                .containsExactly(Path.of("features/deep/b.feature"));
    }

    @Test
    void aPathWithNoScenarioIsRefusedEvenBesideOthers() throws IOException {
        write("a.feature", FEATURE);
        write("empty/b.feature", "");

        assertThatThrownBy(() -> run("a.feature", "empty")).hasMessage("no scenario to run in empty");
    }

    @ParameterizedTest
    @CsvSource({
        "features/a.feature,     features/step_definitions/s.js, ''",
        "features/a.feature,     features/x/support/y/s.mjs,     .",
        "a.feature,              support/s.js,                   ''",
        "specs/a.feature,        specs/support/s.js,             specs/a.feature:2",
        "features/x/y/a.feature, features/support/s.js,          features/x/y/a.feature",
        "features/x/a.feature,   features/support/s.js,          features/x ./features"
    })
    void glueIsFoundByConvention(String feature, String glue, String paths) throws IOException {
        for (String file : List.of(feature, glue, "features/other.js", "features/support/node_modules/library.js")) {
            write(file, "");
        }

        assertThat(project(paths.isEmpty() ? new String[0] : paths.split(" "))
                        .glue()
                        .scripts())
                .isNotEmpty()
                .allMatch(script -> Path.of(script).normalize().equals(Path.of(glue)));
    }
}
