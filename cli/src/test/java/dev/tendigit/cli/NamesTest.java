package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.plugin.event.Result;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands speak in a source's names and lines, and keep it a source. */
final class NamesTest extends Shell {
    private static final String SQUARES = """
            source: %s
            registers: n sum    ; a comment that only the file has

            LBL start
              STO n   0 STO sum
            LBL loop
              RCL n GSB square STO + sum
              RCL n 1 - STO n
              0 x!=y GTO loop
              RCL sum RTN
            LBL square
              ENTER * RTN
            """;

    private void writeSquares(String model) throws IOException {
        write("s.rpn", SQUARES.formatted(model));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hp29c", "hp65"})
    void keysMayUseNames(String model) throws IOException {
        writeSquares(model);

        assertThat(tendigit("run", "-p", "s.rpn", "3 GSB start 2 sto * SUM CLX RCL sum"))
                .isEqualTo(printed("28.00"));
        assertThat(tendigit("run", "-p", "s.rpn", "2 STO n GSB loop")).isEqualTo(printed("5.00"));
        assertRefused(tendigit("run", "-p", "s.rpn", "3 GSB start cso"), "column 13: unknown key \"cso\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hp29c", "hp65"})
    void theDebuggerTakesAndGivesNames(String model) throws IOException {
        writeSquares(model);

        Result result = piping("""
                :break square if n = 2
                3 GSB start
                :calls
                :watch sum
                :continue
                :show
                :clear
                :break s.rpn:10
                :continue
                """, "repl", "-p", "s.rpn");

        assertThat(result.err()).isEmpty();
        assertThat(result.out())
                .containsSubsequence(
                        "(GSB square) at s.rpn:7",
                        "watched registers: sum",
                        "(RCL n) at s.rpn:8",
                        "sum: 9 -> 13",
                        "n   2\nsum 13",
                        "(RCL sum) at s.rpn:10");
    }

    @Test
    void aWrongNameOrLineIsRefused() throws IOException {
        writeSquares("hp29c");

        assertRefused(tendigit("run", "-p", "s.rpn", "GSB strat"), "column 5: unknown label \"strat\"; nearest: start");
        assertRefused(tendigit("run", "-p", "s.rpn", "RCL n RCL sun"), "column 11: unknown register \"sun\"");
        assertRefused(piping(":break lop", "repl", "-p", "s.rpn"), "no label \"lop\"; nearest: loop");
        assertRefused(piping(":watch total", "repl", "-p", "s.rpn"), "n, sum or a number");
        assertRefused(piping(":break line 13", "repl", "-p", "s.rpn"), "no step at or after line 13");
        assertRefused(piping(":break t.rpn:5", "repl", "-p", "s.rpn"), "which is s.rpn");
        assertRefused(piping(":break line 5", "repl", "-p", "primes"), "it has none");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hp29c", "hp65"})
    void tracesProfilesAndChartsHaveNamesAndLines(String model) throws IOException {
        writeSquares(model);

        assertThat(tendigit("run", "--trace", "-p", "s.rpn", "1 GSB start").err())
                .containsPattern("STO \\+ sum +X=1 .* s.rpn:7\n");
        assertThat(tendigit("run", "--profile", "-p", "s.rpn", "3 GSB start").err())
                .containsPattern("GSB square +3 .*%  s.rpn:7\n");
        assertThat(tendigit("list", "-f", "mermaid", "s.rpn").out())
                .contains("start at start", "GTO loop", "(line 10)");
    }

    @Test
    void aRegisterIsPresetByItsName() throws IOException {
        write(
                "p.rpn",
                "source: hp29c\nregister 1: 9\nregister tax-rate: 5\nregisters: tax-rate\nLBL 0 RCL tax-rate RCL 1 -");

        assertThat(tendigit("run", "-p", "p.rpn", "GSB 0")).isEqualTo(printed("-4.00"));
        assertRefused(piping("source: hp29c\nregister rate: 5\nRTN", "list", "-"), "-:2: unknown register \"rate\"");
    }

    @Test
    void aSignDoesNotPartTwoNumbers() {
        assertRefused(piping("source: hp29c\n2 CHS 3 +", "list", "-"), "\"2\" and \"3\" would run together");
        assertThat(piping("source: hp29c\n2 CHS [3] ENTER 1 EEX CHS 3", "list", "-", "-f", "source")
                        .out())
                .contains("2 CHS [3] ENTER 1 EEX CHS 3");
    }

    @Test
    void checkHasNamesAndLines() throws IOException {
        write("c.rpn", "source: hp65\nLBL first\nGSB second 1 RTN\nLBL second\nGSB third 2 RTN\nLBL third\nRTN\n");

        assertThat(tendigit("check", "c.rpn").out())
                .contains("c.rpn:5: subroutines nested too deep", "GSB third needs", "first=A second=B third=C");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void breakpointsAndWatchesFollowTheirNamesThroughAnEdit() throws IOException {
        writeSquares("hp29c");
        write("edited.rpn", read("s.rpn").replace(": n sum", ": spare n sum").replace("LBL loop", "LBL new\nLBL loop"));
        write("keys", ":break loop if n = 1\n:watch sum\n:edit\n1 GSB start\n:continue\n");

        assertThat(output("EDITOR='cp edited.rpn' tendigit repl -p s.rpn <keys"))
                .containsSubsequence(
                        "sum is now R3, and its value has moved there from R2",
                        "breakpoint, before step 6 (LBL loop) at s.rpn:7",
                        "sum: 0 -> 1");
    }

    @Test
    void aStateKeepsTheNamesAndTheSourceBringsBackItsLines() throws IOException {
        writeSquares("hp29c");
        tendigit("run", "-p", "s.rpn", "--state", "s.json", "--break", "square", "2 GSB start");
        write("s.rpn", "; a new line\n" + read("s.rpn"));

        assertThat(tendigit("run", "--state", "s.json", "--break", "square", "R/S")
                        .err())
                .endsWith("(LBL 2)\n");
        assertThat(tendigit("run", "-p", "s.rpn", "--state", "s.json", "--break", "line 11", "R/S RCL sum"))
                .matches(result -> result.out().equals("5.00\n") && result.err().endsWith("(RCL sum) at s.rpn:11\n"));
    }

    @Test
    void nothingButAChangedSourceOverwritesOne() throws IOException {
        writeSquares("hp65");

        assertThat(piping(":save", "repl", "-p", "s.rpn").out()).contains("left as it was written");
        assertRefused(tendigit("convert", "s.rpn", "s.rpn", "--to", "listing"), "is a source");
        assertRefused(tendigit("run", "--record", "s.rpn", "1"), "--force");
        assertRefused(piping(":record s.rpn", "repl"), "--force");
        assertThat(read("s.rpn")).isEqualTo(SQUARES.formatted("hp65"));

        piping("GTO loop :prgm RAD :run\n:save", "repl", "-p", "s.rpn");
        assertThat(read("s.rpn"))
                .containsSubsequence(
                        "source: hp65", "only the file has", "LBL loop", "RAD", "RCL n GSB square STO + sum");
        tendigit("run", "-p", "s.rpn", "GTO 0 :prgm GRD :card s.rpn");
        assertThat(read("s.rpn")).containsSubsequence("source: hp65", "LBL loop", "GRD", "RAD");
    }
}
