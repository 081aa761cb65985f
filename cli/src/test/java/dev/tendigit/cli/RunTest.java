package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.plugin.event.Result;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class RunTest extends Shell {
    private static final String ENDLESS = ":prgm LBL 0 GTO 0 :run GSB 0";

    @Test
    void printsTheDisplayAfterEachLineAndEachPauseAtOnce() {
        assertThat(piping("0 STO .0\n\n# deal\n4 ENTER 6 GSB 0\n6316 R/S", "run", "-p", "mastermind"))
                .isEqualTo(printed("0.00", "0.0", "'4.0'", "1."));
    }

    @Test
    void theArgumentsAreOneLineAndOptionsMayFollow() {
        assertThat(tendigit("run", "-4", "ENTER", "2", "-")).isEqualTo(printed("-6.00"));
        assertThat(tendigit("run", "-4", "A", "1", "-", "-m", "hp65")).isEqualTo(printed("-1.25"));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,''", "UTF-8,\ufeff", "UTF-16LE,\ufeff", "UTF-16BE,\ufeff", "windows-1252,''"})
    void pipedKeysMayBeInAnyEncoding(String charset, String mark) {
        byte[] keys = (mark + "6\u00a0enter\t7 ×\r\n2 ÷\r\n").getBytes(Charset.forName(charset));

        assertThat(piping(keys, "run")).isEqualTo(printed("42.00", "21.00"));
    }

    @Test
    void aRefusedLineEndsTheRun() {
        Result result = piping("1\n2 sni\n3\n", "run");

        assertThat(result.lines()).containsExactly("1.");
        assertRefused(result, "line 2, column 3: unknown key \"sni\"");
        assertRefused(piping("1".repeat((1 << 20) + 1), "run"), "at most 1 MiB");
    }

    @Test
    void statusesTakePrecedenceInTheirOrder() {
        assertThat(tendigit("run", "0 1/x")).isEqualTo(new Result(1, "Error\n", ""));
        assertThat(tendigit("run", "-m", "hp65", "0 1/x")).isEqualTo(new Result(1, "0.00 (blinking)\n", ""));
        assertThat(piping(ENDLESS + "\n0 1/x", "run", "--max-steps", "9").status())
                .isEqualTo(3);
        assertThat(piping(ENDLESS + "\nsni", "run", "--max-steps", "9").status())
                .isEqualTo(2);
    }

    @Test
    void atABoundTheKeysGoOn() {
        Result result = tendigit("run", "--max-pauses", "2", ":prgm LBL 0 PAUSE GTO 0 :run GSB 0 7");

        assertThat(result.lines()).containsExactly("'0.00'", "'0.00'", "7.");
        assertThat(result.err()).contains("stopped after 2 pauses");
    }

    @Test
    void jsonHasTheWholeMachine() {
        // LBL takes 30 ms, STO 30, PAUSE 1000 and RTN 40.
        assertThat(tendigit("run", "--json", ":prgm LBL 0 STO .1 PAUSE RTN :run RAD 2 ENTER 3 GSB 0")
                        .out())
                .isEqualTo("""
                        {"display": "3.00", "error": false, "x": "3.000000000E+00", "y": "2.000000000E+00", \
                        "z": "0.000000000E+00", "t": "0.000000000E+00", "lastX": "0.000000000E+00", \
                        "registers": {"11": "3.000000000E+00"}, "pauses": ["3.00"], "steps": 4, "seconds": 1.1, \
                        "step": 5, "angle": "rad", "flags": {}, "stopped": null}
                        """);
    }

    @Test
    void aBatchStartsEachLineAfresh() {
        Result result = piping("1 STO + 0 RCL 0\n0 1/x\nsni\n1 STO + 0 RCL 0\n", "run", "--batch");

        assertThat(result.lines()).hasSize(4).startsWith("1.00", "Error").endsWith("1.00");
        assertThat(result.status()).isEqualTo(2);
        assertThat(piping("sni", "run", "--batch", "--json").out()).startsWith("{\"refused\": \"line 1");
        assertThat(piping("0 1/x", "run", "--batch").status()).isZero();
    }

    @Test
    void traceProfileAndBreakGoToStandardError() {
        String keys = ":prgm LBL 0 x=0 CHS 2 RTN :run 5 GSB 0";

        assertThat(tendigit("run", "--trace", keys).err()).hasLineCount(4).containsPattern("04 .* X=2  Y=5");
        assertThat(tendigit("run", "--profile", keys).err())
                .containsPattern("04 .* 1 +0.07 +40.5%")
                .endsWith("never ran: 3\n");
        assertThat(tendigit("run", "--json", "--break", "4", keys).out())
                .contains("\"step\": 4", "\"stopped\": \"breakpoint\"");
    }

    @Test
    void aCardWrittenByOneCommandIsRunByTheNext() {
        for (String card : List.of("double.65", "double.card")) {
            tendigit("run", "-m", "hp65", ":prgm f CLX LBL A 2 * RTN :card " + card);

            assertThat(tendigit("run", "-m", "hp65", ":card " + card + " 21 A")).isEqualTo(printed("42.00"));
            assertThat(tendigit("run", "-p", card, "4 A")).isEqualTo(printed("8.00"));
        }
    }

    @Test
    void repeatingACommandLineCarriesAGameOn() {
        Stream<String> keys = Stream.of("0 STO .0 4 ENTER 6 GSB", "0 11", "11 R/S", "6316 R/S");

        assertThat(keys.flatMap(
                        line -> tendigit("run", "--state", "s.json", "-p", "mastermind", line).lines().stream()))
                .containsExactly("6.", "11.", "1.0", "'4.0'", "2.");
    }

    @Test
    void aStateIsLeftAsItIsUnlessTheRunIsSound() throws IOException {
        tendigit("run", "--state", "s.json", "7");
        String saved = read("s.json");
        write("cut.json", saved.substring(0, 99));

        assertRefused(piping("8\nsni", "run", "--state", "s.json"), "unknown key");
        assertRefused(tendigit("run", "--state", "s.json", "-m", "hp65", "8"), "the state is of an HP-29C");
        assertRefused(tendigit("run", "--state", "cut.json", "8"), "cut.json:6: the JSON is damaged");
        assertThat(read("s.json")).isEqualTo(saved);
        assertThat(read("cut.json")).isEqualTo(saved.substring(0, 99));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rnu                       | unknown command "rnu"; nearest: run
            run --jsno 1              | unknown option "--jsno"
            run -m hp41 1             | unknown model "hp41"
            run --max-steps many      | not a whole number
            run --max-steps -1 1      | cannot be negative
            run -p nothing 1          | no such file or bundled program
            run --break 99 1          | has no step 99
            run --state no/s.json 1   | no such file or folder
            check                     | missing required parameter
            convert mastermind a.card | is for the HP-65
            play chess                | invalid value
            play mastermind --size 9  | not an option of mastermind
            solve blackbox            | either --all or --seed
            verify nothing            | no such file
            """)
    void badUsageGetsOneMessage(String command, String words) {
        assertRefused(tendigit(command.split(" ", -1)), words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"run", "repl", "script", "test", "verify", "list", "check", "convert", "codes", "play", "solve"})
    void everyCommandHasHelpWithExamples(String command) {
        assertThat(tendigit("--help").out()).contains("\n  " + command + " ");
        assertThat(tendigit(command, "--help").out()).containsPattern("(?s)Examples:.*tendigit " + command);
    }

    @Test
    void aRefusedCommandChangesNoFile() throws IOException {
        write("old.feature", "Feature: Recorded keys\n");
        for (String keys : List.of(":prgm :card out.65 :run :card missing.65", ":prgm :card out.65 :card no/b.65")) {
            assertRefused(tendigit("run", "-m", "hp65", "--record", "old.feature", keys), ".65: ");
            assertRefused(piping(keys, "run", "-m", "hp65"), ".65: ");
            assertRefused(piping(keys, "repl", "-m", "hp65"), ".65: ");
            assertThat(tendigit("script", "--allow-write", ".", "-e", "hp65().press('" + keys + "')")
                            .status())
                    .isEqualTo(1);
        }
        assertRefused(
                tendigit("run", "-m", "hp65", "--state", "s.json", "--record", "no/a", ":prgm :card out.65"), "no/a: ");
        assertRefused(tendigit("repl", "--state", "s.json", "--record", "no/a"), "no/a: ");

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("old.feature", ".s.json.lock");
        assertThat(read("old.feature")).isEqualTo("Feature: Recorded keys\n");
    }

    @Test
    void aCardCanBeReadBackOnItsLineByAnyName() {
        assertThat(tendigit("run", "-m", "hp65", ":prgm f CLX LBL A 2 * RTN :card a.65 f CLX :run :card ./a.65 21 A"))
                .isEqualTo(printed("42.00"));
    }

    @Test
    void aCardOnStandardOutputComesBeforeTheDisplay() {
        assertThat(tendigit("run", "-m", "hp65", ":prgm :card - :run 7").out())
                .startsWith("model: hp65")
                .containsOnlyOnce("model:")
                .endsWith("\n7.\n");
    }

    @Test
    void aBatchSaysThatItIgnoresItsInput() {
        Result result = piping("1\n", "run", "--batch", "2");

        assertThat(result.lines()).containsExactly("2.");
        assertThat(result.err()).contains("standard input");
    }

    @Test
    void aFilesNameCannotWorkTheTerminalOrForgeALine() {
        Result result = tendigit("run", "-p", "a\033[2J\u009b\ntendigit: b.29c", "1");

        assertRefused(result, "a\\u001b[2J\\u009b\\ntendigit: b.29c: no such file");
    }
}
