package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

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

    @Test
    void anUnknownStepGetsASuggestion() throws IOException {
        Result result = test("Given an HP-65\nThen the dispaly show \"1\"");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).contains("the nearest is: the display shows");
        assertThat(test("When nobody knows").out()).contains("unknown step").doesNotContain("nearest");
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
