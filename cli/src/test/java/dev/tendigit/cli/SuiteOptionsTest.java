package dev.tendigit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Choosing scenarios, coverage, and watching. */
final class SuiteOptionsTest extends Shell {
    @BeforeEach
    void project() throws IOException {
        write("abs.29c", "model: hp29c\nLBL 0\nx<0\nCHS\nRTN\n");
        write("f/a.feature", """
                Feature: Size
                  Background:
                    Given the program "../abs.29c"

                  @plain
                  Scenario: Positive
                    When I press "2 GSB 0"
                    Then X is 2

                  Scenario Outline: Minus <n>
                    When I press "<n> CHS GSB 0"
                    Then X is <n>
                    Examples:
                      | n |
                      | 3 |
                      | 4 |
                """);
    }

    @ParameterizedTest
    @CsvSource({"6, 6", "5, 6", "8, 6", "10, 15 16", "13, 15 16", "16, 16", "6:15, 6 15", "3, 6 15 16"})
    void aLineSelectsWhatItStandsIn(String lines, String chosen) {
        assertThat(tendigit("test", "f/a.feature:" + lines).lines().stream()
                        .filter(line -> line.startsWith("  ok"))
                        .map(line -> line.replaceAll(".*line |\\)", "")))
                .containsExactly(chosen.split(" "));
    }

    @Test
    void aLineWithNoScenarioIsRefused() {
        assertRefused(tendigit("test", "f/a.feature:99"), "f/a.feature:99: no scenario");
        assertRefused(tendigit("test", "f/a.feature:9"), "f/a.feature:9: no scenario");
    }

    @Test
    void failFastStopsAndADryRunRunsNothing() throws IOException {
        write("abs.29c", "model: hp29c\nLBL 0\nRTN\n");

        assertThat(tendigit("test", "f", "--fail-fast").out()).endsWith("1 passed, 1 failed, 1 skipped\n");
        assertThat(tendigit("test", "f", "--dry-run").status()).isZero();
        assertRefused(tendigit("test", "f", "--dry-run", "--coverage"), "no coverage");
    }

    @Test
    void strictFailsAScenarioWhoseProgramHasNotes() throws IOException {
        write("abs.29c", "LBL 0\nx<0\nCHS\nRTN\nLBL 1\n12\n34\nRTN\n");

        assertThat(tendigit("test", "f").status()).isZero();
        assertThat(tendigit("test", "f", "--strict").out()).contains("../abs.29c:7: ", "0 passed, 3 failed");
    }

    @Test
    void everyStepIsNotEnoughWithoutEveryOutcome() throws IOException {
        Result partial = tendigit("test", "f/a.feature:10", "--min-coverage", "100", "--report", "lcov:out/lcov.info");

        assertThat(partial.status()).isEqualTo(1);
        assertThat(partial.out())
                .contains("abs.29c: 83% covered: 4 of 4 steps, 1 of 2", "  abs.29c:3: step 2 (x<0) never skipped");
        assertThat(read("out/lcov.info")).contains("SF:abs.29c\nBRDA:3,2,0,2\nBRDA:3,2,1,0\n", "DA:4,2\n");
        assertThat(tendigit("test", "f/a.feature:10", "--min-coverage", "83").status())
                .isZero();
        assertThat(tendigit("test", "f", "--min-coverage", "100").status()).isZero();
        assertRefused(tendigit("test", "f", "--min-coverage", "101"), "0 to 100");
    }

    /** genhtml refuses a file that has one. */
    @Test
    void noBranchIsTakenOnALineThatNeverRan() throws IOException {
        write("abs.29c", "source: hp29c\nLBL 0\n  x<0 CHS\n  RTN\n  x>0 CHS\n");

        tendigit("test", "f/a.feature:6", "--report", "lcov:l");

        assertThat(read("l")).contains("BRDA:3,2,0,0\nBRDA:3,2,1,1\nBRDA:5,5,0,-\n", "DA:3,1\nDA:4,1\nDA:5,0\n");
    }

    @Test
    void docStringsCardsAndBundledProgramsAreCoveredToo() throws IOException {
        write("b.feature", """
                Feature: Others
                  Scenario: Inline
                    Given an HP-65
                    And the card "c.65":
                      ```
                      LBL A
                      RTN
                      CHS
                      ```
                    When I press ":card c.65 A"
                    Given the program "lander"
                  Scenario: None
                    Given an HP-29C
                """);

        Result result = tendigit("test", "b.feature", "--coverage", "--report", "lcov:l");

        assertThat(result.out()).contains("  b.feature:8: step 4 (CHS) never ran", "lander: 0% covered");
        assertThat(result.err()).contains("lander: left out of the lcov report");
        assertThat(read("l")).contains("SF:b.feature\n", "DA:6,1\nDA:7,1\nDA:8,0\n");
        assertThat(tendigit("test", "b.feature:12", "--min-coverage", "1").status())
                .as("no program is no coverage")
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"--fail-fast", "--coverage"})
    void aRunawayShowsItsLastSteps(String option) throws IOException {
        write("abs.29c", "model: hp29c\nLBL 0\nCHS\nABS\nGTO 0\n");

        assertThat(tendigit("test", "f/a.feature:6", option).out())
                .containsPattern("still running after 10000000\\d steps(?s:.*)last steps:\n( +0\\d .*\n){8}\n");
    }

    @Test
    void theLastStepsHaveASourcesNamesAndLines() throws IOException {
        write("abs.29c", "source: hp29c\nregisters: size\nLBL 0\n  CHS STO size\n  RTN\n");

        assertThat(tendigit("test", "f/a.feature:6").out()).containsPattern("03 .* STO size +\\.\\./abs.29c:4\n");
    }

    @Test
    @Timeout(120)
    @DisabledOnOs(OS.WINDOWS)
    void watchingRunsAgainForAProgramAFeatureOrTheGlue() throws IOException {
        write("steps.js", "import './lib.js';");
        write("lib.js", "");
        Process watch = sh("exec tendigit test f --glue steps.js --watch 2>&1").start();
        try (BufferedReader out = watch.inputReader(UTF_8)) {
            assertThat(nextRun(out)).contains("3 passed");
            write("abs.29c", "model: hp29c\nLBL 0\nRTN\n");
            assertThat(nextRun(out)).contains("1 passed, 2 failed");
            write("f/b.feature", "nonsense");
            assertThat(nextRun(out)).contains("bad Gherkin");
            write("f/b.feature", "Feature: B\nScenario: B\nGiven mine");
            assertThat(nextRun(out)).contains("1 passed, 3 failed");
            write("lib.js", "Given('mine', () => {});");
            assertThat(nextRun(out)).contains("2 passed, 2 failed");
        } finally {
            watch.destroyForcibly();
        }
    }

    private static String nextRun(BufferedReader out) throws IOException {
        StringBuilder text = new StringBuilder();
        for (String line; (line = out.readLine()) != null && !line.contains("watching for changes"); ) {
            text.append(line).append('\n');
        }
        return text.toString();
    }
}
