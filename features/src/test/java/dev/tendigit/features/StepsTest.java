package dev.tendigit.features;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.features.spi.gherkin.ScenarioResult;
import dev.tendigit.features.spi.glue.StepStatus;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The built-in steps, where they must fail. The built-in suite shows that they pass. */
final class StepsTest extends FeatureFolder {
    private List<ScenarioResult> scenarios(String steps) throws IOException {
        write("a.feature", "Feature: Mine\nScenario: One\n" + steps);
        return run();
    }

    private static String reason(ScenarioResult scenario) {
        return scenario.failures().get(0).result().reason();
    }

    @Test
    void aMissingProgramIsNamedWithItsFolder() throws IOException {
        assertThat(reason(scenarios("Given the program \"x.65\"").get(0)))
                .endsWith("looked for " + folder.resolve("x.65"));
    }

    /** Every kind of check must be able to fail. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "X is 2",
                "X is 2 within 0.5",
                "X is above 1",
                "X is below 1",
                "R1 is between 0.5 and 2",
                "X is between 0 and 0.5",
                "the program has at most 3 steps",
                "it agrees with \"lander\" on \"{n} A\" for \"n=1..3\"",
                "register 1 is 1",
                "the stack is 1, 1, 0, 0",
                "there is an error",
                "the display blinks",
                "it paused on \"1.00\"",
                "it took 1 step",
                "it took at most 2 steps",
                "flag 1 is on",
                "the angle mode is RAD",
                "the real machine would need at most 0.1 seconds",
                "the real machine would need 9 seconds, within 10 percent",
                "the program has 3 steps",
                "step 2 is \"B\"",
                "step 2 is stored as octal 36, decimal 31",
                "the next step is 1",
                "pressing \"1\" is refused with \"key\"",
                "the score is 0",
                "the game is won in 1 guess"
            })
    void aFalseStepFails(String step) throws IOException {
        assertThat(scenarios("Given an HP-65\nWhen I press \"1 A\"\nThen " + step)
                        .get(0)
                        .failures())
                .singleElement()
                .returns("Then " + step, ScenarioResult.Entry::text)
                .returns(StepStatus.FAILED, entry -> entry.result().status());
    }

    @Test
    void boundsRegistersCheckAndAgreement() throws IOException {
        write("a.29c", "LBL 0\nx^2\nRCL .5\n+\nRTN\n");
        write("b.29c", "LBL 0\n2\ny^x\nRCL .5\n+\nRTN\n");
        write("lost.29c", "LBL 0\nGTO 1\n");

        assertThat(scenarios("""
                Given the program "a.29c"
                And R.5 is set to 2
                And r 3 is set to 7
                Then register 15 is between 2 and 2
                And register R3 is above 6.9
                And LASTX is below 1e-9
                And the program has at most 5 steps
                And check finds nothing
                And it agrees with "b.29c" on "{a} ENTER {b} + GSB 0" for "a=1..3 b=0.1,2" within 1e-8
                Scenario: Two
                Given the program "lost.29c"
                Then check finds no mistakes
                Scenario: Three
                Given the program "a.29c"
                Then it agrees with "lost.29c" on "{a} GSB 0" for "a=2"
                """))
                .satisfiesExactly(
                        one -> assertThat(one.failures()).isEmpty(),
                        two -> assertThat(reason(two)).contains("line 2: "),
                        three -> assertThat(reason(three)).contains("first difference: a=2"));
    }

    @ParameterizedTest
    @CsvSource({
        "it did not pause, no key",
        "it took at most 5 steps, no key",
        "the real machine would need at most 1 second, no key",
        "check finds nothing, no program",
        "the program has at most 5 steps, no program"
    })
    void aStepWithNothingToCheckFails(String step, String reason) throws IOException {
        assertThat(reason(scenarios("Given an HP-29C\nThen " + step).get(0))).contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ',', textBlock = """
            When I press "1";| a |,             does not fit it
            When I press:,                      does not fit it
            When I press:;| a |,                does not fit it
            Then step 12345678901 is "A",       too large
            Then X is 1e200,                    out of range
            """)
    void anArgumentThatDoesNotFitIsNamed(String step, String reason) throws IOException {
        assertThat(reason(
                        scenarios("Given an HP-65\n" + step.replace(';', '\n')).get(0)))
                .contains(reason);
    }
}
