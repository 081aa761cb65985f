package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Loading has the same three outcomes by every way in. */
final class ReadingTest extends Shell {
    @BeforeEach
    void writeFiles() throws IOException {
        write("scan.txt", "15 13 00 LBL 0\nO2 2\n61 *\n15 12 RTN\n");
        write("scan65.txt", "23 LBL\nll A\n71 *\n24 RTN\n");
        write("tape.txt", "01 *LBL1 25 14 01\n02 2 02\n03 PRTX 65\n04 RTN 25 13\n");
        write("a.feature", """
                Feature: Doubling
                  Scenario: Four
                    Given an HP-29C
                    And the program "scan.txt"
                    When I press "4 GSB 0"
                    Then the display shows "8.00"
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run,-p,scan.txt,1                    |                | scan.txt:2:
            run,-m,hp65,:card scan65.txt         |                | scan65.txt:2:
            repl                                 | :load scan.txt | scan.txt:2:
            list,scan.txt                        |                | scan.txt:2:
            check,scan.txt                       |                | scan.txt:2:
            convert,scan.txt,out.29c             |                | scan.txt:2:
            script,-e,hp29c().load("scan.txt")   |                | scan.txt:2:
            test,a.feature                       |                | scan.txt:2:
            """)
    void aNoteIsToldOnce(String command, String input, String place) {
        Result result = piping(input == null ? "" : input + "\n", command.split(",", -1));

        assertThat(result.status()).as(result.toString()).isZero();
        assertThat(result.err()).containsOnlyOnce(place);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run,--strict,-p,scan.txt,1            | scan.txt:2:
            run,--strict,-m,hp65,:card scan65.txt | scan65.txt:2:
            list,--strict,scan.txt                | scan.txt:2:
            check,--strict,scan.txt               | scan.txt:2:
            convert,--strict,scan.txt,out.29c     | scan.txt:2:
            """)
    void strictMakesItARefusal(String command, String place) {
        assertRefused(tendigit(command.split(",", -1)), place);
        assertThat(folder.resolve("out.29c")).doesNotExist();
    }

    @Test
    void listGivesTheLinesAndNotesAsJson() {
        assertThat(tendigit("list", "--json", "scan.txt").out().replace(" ", ""))
                .contains("\"lines\":[1,4]", "\"notes\":[{\"line\":2,");
    }

    @Test
    void aPrintStepNeedsAStandIn() {
        assertRefused(tendigit("list", "tape.txt"), "tape.txt:3: ");
        assertThat(tendigit("list", "--print-as", "R/S", "tape.txt").out()).containsPattern("03 +74 +R/S");
        assertThat(tendigit("list", "--print-as", "PAUSE", "tape.txt").out()).containsPattern("03 +14 74 +PAUSE");
        assertRefused(tendigit("list", "--print-as", "SIN", "tape.txt"), "PAUSE or R/S");
    }

    @Test
    void convertWarnsOfWhatAnotherEmulatorWillLose() throws IOException {
        write("a.29c", "model: hp29c\nangle: RAD\nregister 20: 5\nstack y: 2\nLBL 0\nRTN\n");
        write("a.65", "LBL A\nSTO 1\nRTN\n");

        assertThat(tendigit("convert", "a.29c", "a.dat").err()).contains("x11-calc", "angle", "Y", "register 20");
        assertThat(tendigit("convert", "a.65", "a.hp65").err()).contains("Panamatik", "STO 1");
    }
}
