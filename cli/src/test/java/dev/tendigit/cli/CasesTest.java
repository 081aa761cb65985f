package dev.tendigit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.plugin.event.Result;
import java.io.BufferedReader;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code run --for}, {@code compare} and {@code --keep-going}. */
@Timeout(120)
final class CasesTest extends Shell {
    private static final String GCD = EXAMPLES.resolve("gcd.29c").toString();

    @Test
    void valuesComeFromStandardInputInAnyPlace() {
        assertThat(piping("4\n\n-9\n", "run", "--for", "a=-", "{a} sqrt")).isEqualTo(printed("4\t2.00", "-9\tError"));
        assertThat(piping("4\r\n5\r\n", "run", "--for", "a=1,2", "--for", "b=-", "{a} ENTER {b} *"))
                .isEqualTo(printed("1\t4\t4.00", "1\t5\t5.00", "2\t4\t8.00", "2\t5\t10.00"));
        assertThat(piping("", "run", "--for", "a=1,2", "--for", "b=-", "{a} ENTER {b}"))
                .isEqualTo(new Result(0, "", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            run --for a {a}                        | write NAME=VALUES
            run --for a=1 --for a=2 {a}            | given values twice
            run --for a=- --for b=- {a} {b}        | only once
            run --for a=5..1 --csv {a}             | --for "a=5..1": "5..1" is empty
            run --for a=1 --csv 2                  | unused
            run --state none.json --for a=1 {a}    | none.json: no such file
            run --for a=1                          | needs keys
            run --plot 1                           | need cases
            run --for a=1 --json --csv {a}         | choose one
            run --for a=1 --trace {a}              | do not go with --for
            run --for a=1 --plot-file p.29c {a}    | must end in .svg
            run --for a=sin --plot {a}             | cannot be drawn against a
            compare primes                         | two programs
            compare primes primes --for a=1        | needs keys
            compare primes primes --keep w 1       | x,y,z,t,lastx,registers
            compare primes primes --within -1 1    | 0 or more
            compare primes primes --kep x 1        | unknown option
            """)
    void isRefusedAndPrintsNothing(String command, String words) {
        Result result = tendigit(command.split(" "));
        assertRefused(result, words);
        assertThat(result.out()).isEmpty();
    }

    @Test
    void aBoundIsReportedWithItsValuesAndTheRestGoOn() {
        Result result = tendigit("run", "-p", GCD, "--max-steps", "40", "--for", "a=55,68", "{a} ENTER 34 GSB 0");

        assertThat(result.status()).isEqualTo(3);
        assertThat(result.lines()).hasSize(2).last().isEqualTo("68\t34.00");
        assertThat(result.err())
                .startsWith("tendigit: a=55: stopped after 40 steps")
                .hasLineCount(1);
    }

    @Test
    void aSweepStartsFromAStateAndLeavesItAlone() throws IOException {
        tendigit("run", "--state", "s.json", "5 STO 1");
        String before = read("s.json");

        assertThat(tendigit("run", "--state", "s.json", "--json", "--for", "a=2", "{a} STO * 1")
                        .out())
                .startsWith("{\"for\": {\"a\": \"2\"}, \"display\"")
                .contains("{\"1\": \"1.000000000E+01\"}");
        assertThat(read("s.json")).isEqualTo(before);
    }

    @Test
    void casesReadCardsButWriteNone() {
        tendigit("run", "-m", "hp65", ":prgm CLEAR PRGM LBL A CHS RTN :card c.65");

        assertThat(tendigit("run", "-m", "hp65", "--for", "a=3", ":card c.65 {a} A"))
                .isEqualTo(printed("3\t-3.00"));
        assertRefused(tendigit("run", "-m", "hp65", "--for", "a=3", "{a} :prgm :card d.65"), "not write one");
        assertThat(folder.resolve("d.65")).doesNotExist();
    }

    @Test
    void compareTellsTheFirstDifference() throws IOException {
        write("abs.29c", "model: hp29c\n01 LBL 0\n02 ABS\n03 RTN\n");
        write("chs.29c", "model: hp29c\n01 LBL 0\n02 CHS\n03 RTN\n");
        Result result = tendigit("compare", "--json", "abs.29c", "chs.29c", "--for", "n=-2..2", "{n} GSB 0");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out())
                .startsWith(
                        "{\"cases\": 5, \"differences\": 2, \"errors\": 0, \"first\": {\"for\": {\"n\": \"1\"}, \"a\": {\"display\": \"1.00\"")
                .contains("\"b\": {\"display\": \"-1.00\"");
        assertThat(tendigit("compare", "--json", "abs.29c", "chs.29c", "-5 GSB 0"))
                .isEqualTo(printed("{\"cases\": 1, \"differences\": 0, \"errors\": 0, \"first\": null}"));
        assertThat(tendigit("compare", "abs.29c", "chs.29c"))
                .isEqualTo(new Result(1, "--- abs.29c\n+++ chs.29c\n@@ -1,3 +1,3 @@\n LBL 0\n-ABS\n+CHS\n RTN\n", ""));
    }

    @Test
    void keepGoingAnswersEveryLineAndKeepsTheMachine() {
        Result result =
                piping("2 ENTER\n\nsni\n# nothing\n3 +\n", "run", "--json", "--keep-going", "--state", "s.json");

        assertThat(result.lines()).hasSize(5);
        for (int line = 1; line <= 5; line++) {
            assertThat(result.lines().get(line - 1))
                    .startsWith(line == 3 ? "{\"refused\": " : "{\"display\": \"" + (line == 5 ? 5 : 2) + ".00\"")
                    .endsWith("\"line\": " + line + "}");
        }
        assertThat(result.status()).isEqualTo(2);
        assertThat(tendigit("run", "--state", "s.json", "CHS")).isEqualTo(printed("-5.00"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aValueIsAnsweredBeforeTheNextArrivesAndCtrlCEndsTheWait() throws Exception {
        Process process = sh("exec tendigit run --for a=- '{a} x^2'").start();
        try (BufferedReader out = process.inputReader()) {
            for (int a = 1; a <= 20; a++) {
                process.getOutputStream().write((a + "\n").getBytes(UTF_8));
                process.getOutputStream().flush();
                assertThat(out.readLine()).isEqualTo(a + "\t" + a * a + ".00");
            }
            assertEndsAtASignal(process);
        } finally {
            process.destroyForcibly();
        }
    }
}
