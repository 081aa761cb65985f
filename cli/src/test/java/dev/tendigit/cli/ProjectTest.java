package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.plugin.event.Result;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which features and glue {@code test} finds, and what the glue may then read. */
final class ProjectTest extends Shell {
    private static final String FAILING = "Feature: F\nScenario: Fails\nGiven an HP-65\nThen X is 1";
    private static final String MINE = "Feature: F\nScenario: Mine\nGiven my step";
    private static final String STEP = "Given('my step', () => {});";
    private static final String BROKEN = "throw new Error('loaded');";

    @Test
    void theBuiltInSuiteRunsWhenAskedForOrWithANote() throws IOException {
        Result fallback = tendigit("test", "--tags", "@games");
        assertThat(fallback.err()).contains("built-in suite");

        write("a.feature", FAILING);
        assertThat(tendigit("test").status()).isEqualTo(1);
        assertThat(tendigit("test", "--suite", "-t", "@games")).isEqualTo(new Result(0, fallback.out(), ""));
        assertRefused(tendigit("test", "--suite", "a.feature"), "no path");
    }

    @Test
    void namedGlueTakesThePlaceOfTheConvention() throws IOException {
        write("features/a.feature", MINE);
        write("features/support/s.js", BROKEN);
        write("mine.js", STEP);

        assertThat(tendigit("test", "--glue", "mine.js").status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"features/support", "features/support/linked", "features/support/linked.js"})
    @DisabledOnOs(OS.WINDOWS)
    void aLinkAmongTheGlueLeadsNowhereElse(String link) throws IOException {
        write("features/a.feature", MINE);
        write("outside/s.js", STEP);
        Files.createDirectories(folder.resolve(link).getParent());
        Files.createSymbolicLink(
                folder.resolve(link), folder.resolve(link.endsWith(".js") ? "outside/s.js" : "outside"));

        assertRefused(tendigit("test"), "--allow-read");
        assertRefused(tendigit("test", "--glue", "features"), "--allow-read");
        assertThat(tendigit("test", "--allow-read", "outside").status()).isZero();
        assertThat(tendigit("test", "--glue", link).status()).isZero();
    }

    @Test
    void aMisspeltKeywordBeforeAStepOfOnesOwnIsRefused() throws IOException {
        write("a.feature", "Feature: F\nScenario: S\nGvien my step\nAnd an HP-65");
        write("support/s.js", STEP);

        assertRefused(tendigit("test"), "a.feature:3: \"Gvien my step\" would be taken for a description");
    }
}
