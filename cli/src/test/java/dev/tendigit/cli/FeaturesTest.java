package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class FeaturesTest extends Shell {
    private Result test(String steps, String... options) throws IOException {
        write("a.feature", "Feature: Mine\n  @mine\n  Scenario: One\n" + steps);
        return tendigit(Stream.concat(Stream.of("test", "a.feature"), Stream.of(options))
                .toArray(String[]::new));
    }

    @Test
    void aWrongDisplayShowsBothValuesTheStackAndTheLastSteps() throws IOException {
        write("square.29c", "LBL 0\nx^2\nRTN\n");

        Result result = test("""
                Given the program "square.29c"
                When I press "3 GSB 0"
                Then the display shows "<6>"
                """, "--report", "html:out/r.html", "--report", "junit:r.xml");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out())
                .contains("a.feature:6:", "expected: \"<6>\"", "actual:   \"9.00\"", "LAST X=3", "02  15 63     x^2");
        assertThat(read("r.xml")).contains("failures=\"1\"", "&lt;6&gt;");
        assertThat(read("out/r.html")).contains("square.29c");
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
        Result result = test("Given an HP-65\nWhen I press \"1 A\"\nThen " + step);

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).contains("a.feature:6: Then " + step).doesNotContain("unknown step");
    }

    @Test
    void boundsRegistersCheckAndAgreement() throws IOException {
        write("a.29c", "LBL 0\nx^2\nRCL .5\n+\nRTN\n");
        write("b.29c", "LBL 0\n2\ny^x\nRCL .5\n+\nRTN\n");
        write("lost.29c", "LBL 0\nGTO 1\n");

        assertThat(test("""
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
                """).out())
                .containsSubsequence("ok     One", "FAILED Two", "line 2: ", "FAILED Three", "first difference: a=2");
    }

    @Test
    void anUnknownStepGetsASuggestion() throws IOException {
        Result result = test("Given an HP-65\nThen the dispaly show \"1\"");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).contains("the nearest is: the display shows");
    }

    @Test
    void nothingToRunIsNeverAPass() throws IOException {
        assertRefused(tendigit("test", "."), "no scenario to run");
        assertRefused(tendigit("test", "gone"), "gone: no such file or folder");
        assertRefused(test("Given an HP-65", "--tags", "not @mine"), "no scenario to run");
        assertRefused(test("Given an HP-65", "--name", "Two"), "no scenario to run");
        assertRefused(test("Given an HP-65\nnonsense"), "a.feature:5: bad Gherkin");
        assertRefused(test("Gvien an HP-65"), "a.feature:3: the scenario has no steps");
        assertRefused(test("Given an HP-65", "--report", "pretty:a"), "html:FILE or junit:FILE");
    }

    @Test
    void theBuiltInSuiteAndTheVocabularyComeWithTheProduct() {
        assertThat(tendigit("test", "--tags", "@games").out()).contains("games/blackbox.feature", " 0 failed");
        assertThat(tendigit("test", "--steps").out())
                .contains("  I press {string}\n      When I press \"2 ENTER 3 +\"");
    }

    @Test
    void aRecordingPassesWithoutTheFilesThatItUsed() throws IOException {
        write("my card.65", "LBL A ; \"\"\" | \\\n2\n*\nRTN\n");
        piping(
                "4 A # \"quarter\" \\\n:card \"my card.65\" 21 A\n0 1/x\n",
                "run",
                "-m",
                "hp65",
                "--record",
                "a.feature");
        piping(
                "12 GSB 0\n:prgm CLEAR PRGM LBL 0 GTO 0 :run GSB 0",
                "run",
                "-p",
                "primes",
                "--max-steps",
                "500",
                "--record",
                "b.feature");
        Files.delete(folder.resolve("my card.65"));

        assertThat(tendigit("test", ".").out()).endsWith("2 passed, 0 failed\n");
        assertThat(read("a.feature")).contains("Then the display shows \"42.00\"", "And there is an error");
        assertThat(read("b.feature")).contains("Then it paused on:");
    }

    @Test
    void reportsGiveTheReasonAndNoFrames() throws IOException {
        test(
                "Given an HP-65\nThen the dispaly show \"1\"\nScenario: Two\nGiven an HP-65\nThen X is 4",
                "--report",
                "junit:r.xml",
                "--report",
                "html:r.html");

        assertThat(read("r.xml"))
                .contains("message=\"unknown step; the nearest is: the display shows", "expected: 4")
                .doesNotContain("<failure/>", "java");
        assertThat(read("r.html")).contains("unknown step; the nearest").doesNotContain("Bench.java");
    }

    @Test
    void reportsAreWrittenTogetherOrNotAtAll() throws IOException {
        Files.createDirectory(folder.resolve("folder"));

        assertRefused(
                test("Given an HP-65", "--report", "junit:r.xml", "--report", "html:folder"),
                "folder: cannot be written");
        assertThat(folder.resolve("r.xml")).doesNotExist();
    }

    @Test
    void namesAndStepsCannotWorkTheTerminal() throws IOException {
        write("a\033c.feature", "Feature: Mine\nScenario: \033]0;title\007\nGiven \033[8mhidden\n");

        assertThat(tendigit("test", ".").out())
                .contains("a\\u001bc.feature:3: Given \\u001b[8mhidden", "\\u001b]0;title\\u0007")
                .doesNotContain("\033");
    }
}
