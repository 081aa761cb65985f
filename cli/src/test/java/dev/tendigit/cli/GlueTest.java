package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A user's own steps, in JavaScript. */
final class GlueTest extends Shell {
    private Result test(String glue, String scenarios, String... options) throws IOException {
        write("glue/steps.js", glue);
        write("a.feature", "Feature: Mine\nScenario: One\n" + scenarios);
        return tendigit(Stream.concat(Stream.of("test", "a.feature", "--glue", "glue/steps.js"), Stream.of(options))
                .toArray(String[]::new));
    }

    @Test
    void argumentsComeAsInCucumberJs() throws IOException {
        Result result = test("""
                const log = (...values) => print(JSON.stringify(values));
                Given("{int}, {float}, {float}, {word} and {string} thing(s)", log);
                Given("a {colour} cat/dog(s)", log);
                defineParameterType({ name: "colour", regexp: /red|blue/, transformer: name => name.toUpperCase() });
                Given(/ROOM (\\d+) on (\\w+)(!)?/i, log);
                Given("a table", table => log(table.hashes(), table.rows(), table.rowsHash(), table.transpose().raw()));
                Given("a text of {int}", { timeout: 5 }, async (n, text) => log(n, await text));
                Given("a callback", done => done());
                """, """
                Given 9876543210, 1.234567891, -1e-8, (a) and "b \\"c\\"" things
                And a red dog
                And the room 12 on 34
                And a table
                  | a | b |
                  | 1 |   |
                And a text of 2
                  ```
                  one
                  two
                  ```
                And a callback
                """);

        assertThat(result.lines())
                .startsWith(
                        "[9876543210,1.234567891,-1e-8,\"(a)\",\"b \\\"c\\\"\"]",
                        "[\"RED\"]",
                        "[12,\"34\",null]",
                        "[[{\"a\":\"1\",\"b\":\"\"}],[[\"1\",\"\"]],{\"1\":\"\",\"a\":\"b\"},[[\"a\",\"1\"],[\"b\",\"\"]]]",
                        "[2,\"one\\ntwo\"]");
        assertThat(result.status()).isZero();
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
                        "steps.js:6: Error: the step is pending",
                        "steps.js:7: Error: glue cannot exit",
                        "not an arrow",
                        "several definitions match this step:\n        glue/steps.js:10\n        built in: I press {string}",
                        "a.feature:20: Before\n      glue/steps.js:11: TypeError",
                        "1 passed, 9 failed")
                .doesNotContainPattern("(?i)java|graal|-api");
        assertThat(read("r.xml")).contains("steps.js:2", "steps.js:11");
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            let = = 1                                  | steps.js:1: SyntaxError
            Given('a {thing}', () => {})               | steps.js:1: "a {thing}": Undefined parameter type
            Given('a')                                 | steps.js:1: TypeError: Given() takes a function
            Before('@a and', () => {})                 | steps.js:1: Error: Tag expression
            import { Given } from '@cucumber/cucumber' | glue has Given
            """)
    void glueThatCannotBeLoadedIsRefused(String glue, String words) throws IOException {
        assertRefused(test(glue, "Given an HP-65"), words);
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
