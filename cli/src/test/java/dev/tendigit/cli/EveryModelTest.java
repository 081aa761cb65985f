package dev.tendigit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.core.Model;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every front end works every model that is registered. Each has a bundled {@code primes}. */
@ParameterizedClass
@MethodSource("dev.tendigit.core.Model#all")
final class EveryModelTest {
    @Parameter
    Model model;

    @TempDir
    Path folder;

    /** The keys that find the factors of a number. 97 is a prime, so every model's program stops on it. */
    private String factorsOf(String number) {
        return number + Map.of("hp25", " R/S", "hp29c", " GSB 0").getOrDefault(model.id(), " A");
    }

    @Test
    void runLoadsAProgramAndKeepsItsPlaceInAStateFile() {
        tendigit("run", "-m", model.id(), "-p", "primes", "--state", "desk.json", "9");

        assertThat(tendigit("run", "--state", "desk.json", "--json", factorsOf("7")))
                .contains("\"x\": \"9.700000000E+01\"");
    }

    @Test
    void aSweepRunsEachCase() {
        assertThat(tendigit("run", "-m", model.id(), "-p", "primes", "--for", "n=89,97", factorsOf("{n}"))
                        .lines())
                .containsExactly("89\t89.", "97\t97.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"listing", "source", "museum", "markdown", "csv", "html"})
    void aProgramIsListedInEverySharedFormatAndReadBack(String format) throws IOException {
        Files.writeString(folder.resolve("copy"), tendigit("list", "-m", model.id(), "primes", "--format", format));

        assertThat(tendigit("run", "-p", "copy", factorsOf("97"))).isEqualTo("97.\n");
    }

    @Test
    void theToolsReadAProgram() {
        assertThat(tendigit("check", "-m", model.id(), "primes")).startsWith(model.name() + ": ");
        assertThat(tendigit("list", "-m", model.id(), "primes", "--format", "mermaid"))
                .contains("-->|yes|");
        assertThat(tendigit("run", "-m", model.id(), "-p", "primes", "--profile", factorsOf("97")))
                .contains("total");
        assertThat(tendigit("codes", "-m", model.id(), "enter")).contains("ENTER");
    }

    @Test
    void theReplOffersOnlyWhatTheModelHas() {
        String help = withInput(":help\n", "repl", "-m", model.id());

        assertThat(help.contains(":card")).isEqualTo(model.id().matches("hp6[57]"));
        assertThat(help.contains(":catch")).isEqualTo(model.id().equals("hp67"));
    }

    @Test
    void checkTellsASourcesWarningOnce() throws IOException {
        Files.writeString(folder.resolve("a.rpn"), "source: " + model.id() + "\n1e3 CHS R/S\n");
        ByteArrayOutputStream printed = new ByteArrayOutputStream();

        Main.execute(new Console(InputStream.nullInputStream(), printed, printed, folder, ""), "check", "a.rpn");

        assertThat(printed.toString(UTF_8)).containsOnlyOnce("exponent");
    }

    @Test
    void theReplDrawsTheKeyboardAndStepsBack() {
        String typed = ":help\n:break 5\n" + factorsOf("97") + "\n:step 3\n:back 2\n:clear\n:continue\n";

        assertThat(withInput(typed, "repl", "-m", model.id(), "-p", "primes"))
                .contains("ENTER", "breakpoint, before step 5")
                .endsWith("97.\n");
    }

    @Test
    void javaScriptHasAFunctionOfItsName() {
        String script = "const calc = %s().load('primes'); calc.press('%s'); print(calc.x + 1)";

        assertThat(tendigit("script", "-e", script.formatted(model.id(), factorsOf("97"))))
                .isEqualTo("98\n");
    }

    @Test
    void minusZeroSurvivesScriptsAndSnapshotsWhereTheModelHasIt() {
        String script = """
                const calc = calculator("%s");
                calc.y = calc.registers[1] = -0;
                const copy = calculator("%<s");
                copy.restore(JSON.parse(JSON.stringify(calc.snapshot())));
                print(Object.is(copy.y, -0), Object.is(copy.registers[1], -0));
                """.formatted(model.id());

        assertThat(tendigit("script", "-e", script))
                .isEqualTo(model.id().equals("hp25") ? "true true\n" : "false false\n");
    }

    @Test
    void gherkinWorksItAndCountsItsCoverage() throws IOException {
        Files.writeString(folder.resolve("prime.feature"), """
                Feature: Primes
                  Scenario: A prime
                    Given an %s
                    And the program "primes"
                    When I press "%s"
                    Then X is 97
                """.formatted(model.name(), factorsOf("97")));

        assertThat(tendigit("test", "--coverage", "prime.feature")).contains("1 passed, 0 failed", "primes");
    }

    private String tendigit(String... args) {
        return withInput("", args);
    }

    /** All that a command prints. It must succeed. */
    private String withInput(String input, String... args) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        Console console = new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), printed, printed, folder, "");
        assertThat(Main.execute(console, args))
                .as(() -> printed.toString(UTF_8))
                .isZero();
        return printed.toString(UTF_8);
    }
}
