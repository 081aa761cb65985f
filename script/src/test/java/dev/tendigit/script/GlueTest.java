package dev.tendigit.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.InputException;
import dev.tendigit.features.spi.gherkin.ScenarioResult;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A user's own steps. {@link NodeTest} has all that is as in Cucumber.js. */
final class GlueTest extends Host {
    private final StringBuilder printed = new StringBuilder();

    private List<ScenarioResult> test(String glue, String scenarios) throws IOException {
        write("support/steps.js", glue);
        write("a.feature", "Feature: Mine\nScenario: One\n" + scenarios);
        return runProject(folder, printed);
    }

    @Test
    void argumentsComeAsInCucumberJs() throws IOException {
        List<ScenarioResult> results = test("""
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

        assertThat(printed.toString().lines())
                .startsWith(
                        "[9876543210,1.234567891,-1e-8,\"(a)\",\"b \\\"c\\\"\"]",
                        "[\"RED\"]",
                        "[12,\"34\",null]",
                        "[[{\"a\":\"1\",\"b\":\"\"}],[[\"1\",\"\"]],{\"1\":\"\",\"a\":\"b\"},[[\"a\",\"1\"],[\"b\",\"\"]]]",
                        "[2,\"one\\ntwo\"]");
        assertThat(results.get(0).failures()).isEmpty();
    }

    @Test
    void aWorldOfOnesOwnHasTheCalculatorAndStepHooksSeeBuiltInSteps() throws IOException {
        test("""
                setWorldConstructor(class {
                  calculator = hp65();
                  twice() { return 2 * this.calculator.x; }
                });
                AfterStep(function ({ pickleStep }) { print(pickleStep.text, this.calculator.model, this.twice()); });
                """, "When I press \"4\"\nGiven an HP-29C");

        assertThat(printed.toString().lines()).startsWith("I press \"4\" hp65 8", "an HP-29C hp29c 0");
    }

    @Test
    void aListenerThatFailsDuringABuiltInStepGivesItsReason() throws IOException {
        List<ScenarioResult> results = test(
                "When('I listen', function () { this.calculator.on('pause', () => assert.fail('heard')); });",
                "Given the program \"primes\"\nWhen I listen\nAnd I press \"12 GSB 0\"");

        assertThat(results.get(0).failures().get(0).result().reason()).contains("heard");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            let = = 1                                  | steps.js:1: SyntaxError
            Given('a {thing}', () => {})               | steps.js:1: "a {thing}": Undefined parameter type
            Given('a')                                 | steps.js:1: TypeError: Given() takes a function
            Before('@a and', () => {})                 | steps.js:1: Tag expression
            require('@cucumber/cucumber')              | steps.js:1: ReferenceError: require is not defined; a script is an ES module
            import { expect } from 'chai'              | steps.js:1: Error: cannot import 'chai'
            import { context } from '@cucumber/cucumber' | 'context'
            Given('a (b', () => {})                    | steps.js:1: "a (b": The '(' does not have a matching ')'
            Given('a', function* () {})                | a plain or an async function
            """)
    void glueThatCannotBeLoadedIsRefused(String glue, String words) throws IOException {
        assertThatThrownBy(() -> test(glue, "Given an HP-65"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(words);
    }
}
