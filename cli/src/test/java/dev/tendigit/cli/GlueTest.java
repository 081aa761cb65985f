package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Glue at the command line: its options, and what is printed and reported of it. */
final class GlueTest extends Shell {
    private Result test(String glue, String scenarios, String... options) throws IOException {
        write("glue/steps.js", glue);
        write("a.feature", "Feature: Mine\nScenario: One\n" + scenarios);
        return tendigit(Stream.concat(Stream.of("test", "a.feature", "--glue", "glue/steps.js"), Stream.of(options))
                .toArray(String[]::new));
    }

    @Test
    void theCalculatorIsSharedAndTheWorldIsNewEachTime() throws IOException {
        write("more.js", """
                const shared = 2;
                Before({ tags: "@own" }, function () { this.calculator = hp29c().load("primes"); });
                After(({ pickle, result }) => print("after", pickle.name, result.status));
                """);

        Result result = test("""
                const shared = 1;
                Before(function () { assert.equal(this.count, undefined); this.count = 0; });
                When("I factor {int}", function (n) { this.calculator.press(`${n}`); this.calculator.press("GSB 0"); this.count++; });
                Then("I saw {string} after {int}", function (shown, count) {
                  assert.deepEqual([this.calculator.state().pauses.join(), this.count], [shown, count]);
                });
                """, """
                Given the program "primes"
                When I factor 15
                Then it paused on:
                  | 3. |
                And X is 5
                When I press "14 GSB 0"
                Then I saw "2." after 1
                @own
                Scenario: Two
                When I factor 7
                Then it did not pause
                And X is 7
                """, "--glue", "more.js", "--coverage");

        assertThat(result.out()).contains("after One PASSED", "after Two PASSED", "2 passed, 0 failed", "primes: ");
    }

    @Test
    void aFailureNamesBothFilesAndTheRunGoesOn() throws IOException {
        Result result = test("""
                When("I err", function () {
                  assert.equal(this.calculator.x, 1);
                });
                When("I run away", function () { this.calculator.press(":prgm LBL 0 GTO 0 :run GSB 0"); });
                When("I wait", async () => { await 1; throw new RangeError("late"); });
                When("I idle", () => "pending");
                When("I leave", () => exit(0));
                When("I spin", () => { for (;;); });
                When("I point", () => this.calculator);
                When("I press {string}", () => {});
                Before("@bad", () => null.x);
                """, """
                Given an HP-29C
                When I err
                Scenario: Budget
                Given an HP-29C
                And a budget of 50 steps
                When I run away
                Scenario Outline: Others
                When I <do>
                Examples:
                | do |
                | spin |
                | wait |
                | idle |
                | leave |
                | point |
                | press "1" |
                @bad
                Scenario: Hook
                Given an HP-65
                Scenario: Sound
                Given an HP-65
                """, "--timeout", "3", "--report", "junit:r.xml");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out())
                .containsSubsequence(
                        "a.feature:4: When I err\n      glue/steps.js:2: AssertionError: expected 1, got 0\n      display: 0.00",
                        "steps.js:4: Error: the program was still running after 5",
                        "steps.js:8: the script was stopped: its timeout",
                        "steps.js:5: RangeError: late",
                        "steps.js:6: the step is pending",
                        "steps.js:7: Error: glue cannot exit",
                        "not an arrow",
                        "several definitions match this step:\n        glue/steps.js:10\n        built in: I press {string}",
                        "a.feature:20: Before\n      glue/steps.js:11: TypeError",
                        "1 passed, 9 failed")
                .doesNotContainPattern("(?i)java|graal|-api");
        assertThat(read("r.xml")).contains("steps.js:2", "steps.js:11");
    }

    @Test
    void aSkippedScenarioIsCountedApartAndIsNoFailure() throws IOException {
        Result result = test(
                "Given('no time', () => 'skipped');",
                "Given no time\nThen X is 1\nScenario: Two\nGiven an HP-65",
                "--report",
                "junit:r.xml",
                "--report",
                "json:r.json");

        assertThat(result.out()).contains("  skip   One").endsWith("1 passed, 0 failed, 1 skipped\n");
        assertThat(result.status()).isZero();
        assertThat(read("r.xml")).contains("skipped=\"1\"", "failures=\"0\"");
        assertThat(read("r.json")).containsPattern("\"status\" ?: ?\"skipped\"");
    }

    @ParameterizedTest
    @CsvSource({"BeforeAll, '0 passed, 1 failed, 1 skipped'", "AfterAll, '1 passed, 1 failed'"})
    void aFailedHookOfTheRunFailsItInEveryReport(String hook, String totals) throws IOException {
        Result result = test(
                hook + "(() => assert.fail('no way'));",
                "Given an HP-65\nScenario: Two\nGiven an HP-65",
                "--report",
                "junit:r.xml");

        assertThat(result.out()).contains(": " + hook + "\n", "no way").endsWith(totals + "\n");
        assertThat(result.status()).isEqualTo(1);
        assertThat(read("r.xml")).contains("no way");
    }

    @Test
    void theScenariosCalculatorIsNoWayOutOfTheGluesFolder() throws IOException {
        write("square.65", "LBL A\nENTER\n*\nRTN");
        String glue = """
                When("I load", function () { this.calculator.load("../square.65"); });
                When("I pass", function () { this.calculator.card("../square.65"); });
                """;
        String scenarios =
                "Given an HP-65\nWhen I load\nScenario: Two\nGiven an HP-65\nWhen I pass\nAnd I press \"3 A\"";

        assertThat(test(glue, scenarios).out()).contains("--allow-read", "0 passed, 2 failed");
        assertThat(test(glue, scenarios, "--allow-read", ".", "--coverage").out())
                .contains("2 passed", "\nsquare.65: 100% covered");
    }

    @Test
    void aSnippetDefinesTheStepThatItIsPrintedFor() throws IOException {
        String scenario = "When I solve (a/b) x^2 from -1 to 2.5e-3 as \"it\" in R3.\n| a |\nAnd I stop";
        String out = test("", scenario, "--dry-run").out();
        String snippets = String.join(
                "\n", out.lines().filter(line -> line.startsWith("        ")).toList());

        assertThat(snippets).contains("function (int, int2, float, string, table)", "When(\"I stop\"");
        assertThat(test(snippets, scenario, "--dry-run").out()).endsWith("1 known but not run, 0 failed\n");
        assertThat(test(snippets, scenario).out()).contains("the step is pending");
    }
}
