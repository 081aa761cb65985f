package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.plugin.event.Result;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A command replaces a file, or a keyed program, only if nothing that exists only there is lost. */
final class NothingIsLostTest extends Shell {
    private static final String KEYED = ":prgm LBL 0 x^2 RTN :run";
    private static final String PAGE = "This doubles a number on the HP-65. I wrote it in 1975.\n\nLBL\nA\n2\n*\nRTN\n";
    private static final Map<String, String> FILES = Map.of(
            "p.29c",
            "model: hp29c\n\n01 LBL 0\n02 x^2\n03 RTN\n",
            "s.rpn",
            "source: hp29c\nLBL 0 x^2 RTN\n",
            "page.txt",
            PAGE,
            "cards.65",
            "HP-65 card 1\n\n01 LBL\n02 A\n03 +\n04 RTN\n\nHP-65 card 2\n\n01 LBL\n02 A\n03 -\n04 RTN\n",
            "mine.feature",
            "Feature: Mine\n  Scenario: One\n    Given an HP-29C\n",
            "logo.svg",
            "<svg xmlns=\"http://www.w3.org/2000/svg\"><circle r=\"4\"/></svg>\n");

    @BeforeEach
    void writeTheFiles() throws IOException {
        for (Map.Entry<String, String> file : FILES.entrySet()) {
            write(file.getKey(), file.getValue());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            page.txt     | convert page.txt page.txt
            page.txt     | convert page.txt ./page.txt -f listing
            cards.65     | shrink cards.65#1 cards.65
            page.txt     | translate page.txt page.txt --to hp29c
            cards.65     | run -p cards.65#2 :prgm :card cards.65
            p.29c        | run -p p.29c --record p.29c 1
            mine.feature | run --record mine.feature 1
            mine.feature | repl --record mine.feature
            mine.feature | test mine.feature --report junit:mine.feature
            s.rpn        | test mine.feature --report html:s.rpn
            logo.svg     | test mine.feature --report json:logo.svg
            page.txt     | test mine.feature --report junit:page.txt
            logo.svg     | run --for n=1,2 --plot-file logo.svg {n}
            """)
    void aFileIsReplacedOnlyByForce(String file, String command) throws IOException {
        Result refused = tendigit(command.split(" ", -1));

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).contains(file, "--force");
        assertThat(read(file)).isEqualTo(FILES.get(file));

        assertThat(tendigit((command + " --force").split(" ", -1)).status()).isZero();
        assertThat(read(file)).isNotEqualTo(FILES.get(file));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "convert p.29c page.txt",
                "convert p.29c p.29c",
                "shrink s.rpn s.rpn",
                "run --record new.feature 1 STO 0 :prgm PAUSE :run R/S",
                "run --for n=1,2 --plot-file new.svg {n}",
                "test mine.feature --report junit:r.xml --report html:r.html --report lcov:r.info --report json:r.json"
            })
    void whatLosesNothingMayBeRepeated(String command) {
        assertThat(tendigit(command.split(" ", -1)).status()).isZero();
        assertThat(tendigit(command.split(" ", -1)).status()).isZero();
    }

    @Test
    void aRecordingThatHasBeenWorkedOnIsKept() throws IOException {
        tendigit("run", "--record", "r.feature", "1");
        write("r.feature", read("r.feature") + "    And X is 1\n");

        assertRefused(tendigit("run", "--record", "r.feature", "2"), "--force");
    }

    @Test
    void twoReportsNeedTwoFiles() {
        assertRefused(tendigit("test", "--report", "html:r", "--report", "junit:./r"), "--force");
    }

    @Test
    void theStateIsNoPlaceForAnythingElse() throws IOException {
        assertRefused(tendigit("run", "--state", "s.json", "--record", "./s.json", "1"), "--force");
        assertThat(folder.resolve("s.json")).doesNotExist();

        assertThat(piping(KEYED + "\n:save s.json\n", "repl", "--state", "s.json")
                        .err())
                .contains("the state file");
    }

    @Test
    void aKeyedProgramWhoseOnlyCopyIsTheStateIsDroppedOnlyByForce() throws IOException {
        tendigit("run", "--state", "s.json", KEYED);
        String state = read("s.json");

        assertRefused(tendigit("run", "--state", "s.json", "-p", "primes", "1"), "--force");
        assertRefused(piping(":model hp65\n", "repl", "--state", "s.json"), "repeating the command");
        assertRefused(piping(":load primes\n", "repl", "--state", "s.json"), "repeating the command");
        assertThat(read("s.json")).isEqualTo(state);
        assertThat(tendigit("run", "--state", "s.json", "-p", "primes", "--for", "n=7", "{n} GSB 0")
                        .status())
                .isZero();

        assertThat(tendigit("run", "--state", "s.json", "-p", "primes", "--force", "7 GSB 0"))
                .isEqualTo(printed("7."));
        assertThat(tendigit("run", "--state", "s.json", "-p", "p.29c", "FIX 2 3 GSB 0"))
                .isEqualTo(printed("9.00"));
    }

    @Test
    void inTheReplRepeatingACommandForcesIt() {
        Result result = piping(KEYED + "\n:model hp65\n1\n:model hp65\n:model hp65\n", "repl", "--state", "s.json");

        assertThat(result.err()).contains("line 2: ", "line 4: ").hasLineCount(2);
        assertThat(result.lines()).endsWith("HP-65");
    }

    @Test
    void aSavedProgramMayBeReplaced() {
        assertThat(piping(KEYED + "\n:save a.29c\n", "repl", "--state", "s.json")
                        .status())
                .isZero();
        assertThat(tendigit("run", "--state", "s.json", "-p", "primes", "1")).isEqualTo(printed("1."));
    }

    @Test
    void onAPipeWithNoStateDroppingAKeyedProgramIsAWarning() {
        Result result = piping(KEYED + "\n:load primes\n", "repl");

        assertThat(result.status()).isZero();
        assertThat(result.err()).contains("keyed or edited");
    }
}
