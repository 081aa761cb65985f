package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.plugin.event.Result;
import java.io.IOException;
import org.junit.jupiter.api.Test;

final class ReplTest extends Shell {
    @Test
    void aBadLineIsReportedAndTheSittingGoesOn() {
        Result result = piping("2 ENTER 3\n:undoo\n+\n:undo\n:model hp65\n4 A\n:undo\n:undo\n", "repl");

        assertThat(result.lines()).containsExactly("3.", "5.00", "3.", "HP-65", "0.25", "0.00", "3.");
        assertRefused(result, "line 2: unknown command \":undoo\"; nearest: :undo");
    }

    @Test
    void savingKeepsTheCommentsThroughAnEdit() throws IOException {
        write("p.29c", "model: hp29c\ntitle: Mine\n\n; above\n01 LBL 0 ; first\n02 INT ; wrong\n03 RTN ; last\n");

        piping("GTO .02 :prgm DEL FRAC :run\n:save\n", "repl", "-p", "p.29c");

        assertThat(read("p.29c")).containsSubsequence("title: Mine", "; above", "; first", "FRAC", "; wrong", "; last");
    }

    @Test
    void conditionsWatchesAndSteppingBack() {
        Result result = piping("""
                :prgm LBL 0 1 STO + 3 GTO 0 :run
                :break LBL 0 if R3 >= 4
                GSB 0
                :back 8
                :show
                :clear
                :watch R3
                :continue
                """, "repl");

        assertThat(result.lines()).containsSubsequence("breakpoint, before step 1 (LBL 0)", "R3  2", "R3: 2 -> 3");
    }

    @Test
    void onlyASuspendedOrInterruptedProgramIsContinued() {
        Result result = piping(
                ":prgm LBL 0 1 RTN LBL 1 2 + 3 + RTN :run\nGSB 0\n:continue\nGSB 1\n:continue\n",
                "repl",
                "--max-steps",
                "3");

        assertRefused(result, "line 3: :continue needs a suspended program");
        assertThat(result.lines()).endsWith("6.00");
    }

    @Test
    void callsOutAndReverse() {
        Result result = piping("""
                :prgm LBL 0 GSB 1 STO 2 RTN LBL 1 CHS x^2 RTN :run
                :break if X < 0
                3 GSB 0
                :calls
                :out
                :clear if
                :watch x
                :reverse
                """, "repl");

        assertThat(result.out())
                .containsSubsequence(
                        "breakpoints: if X < 0;",
                        "breakpoint, before step 7 (x^2)",
                        "called from step 2 (GSB 1)",
                        "next 03",
                        "breakpoints: none; watched registers: X",
                        "back to the last change, before step 7",
                        "X: 9 -> -3");
    }

    @Test
    void traceProfileAndCheck() {
        Result result = piping("""
                :prgm LBL 0 DSZ GTO 0 GTO 5 :run
                :check
                :trace
                2 STO 0 GSB 0
                :trace off
                CLX 3 STO 0 GSB 0
                :profile
                """, "repl");

        assertThat(result.out()).contains("program: step 4: missing label");
        assertThat(result.lines())
                .filteredOn(line -> line.matches("02 .*DSZ +X=.*"))
                .hasSize(2);
        assertThat(result.lines()).anyMatch(line -> line.matches("02 .*DSZ +5 .*%"));
    }

    @Test
    void undoingAnEditBringsTheBreakpointsBack() {
        assertThat(piping(":prgm SIN COS :run\n:break 2\nRTN :prgm 1 :run\n:break\n:undo\n:break\n", "repl")
                        .out())
                .containsSubsequence("breakpoints: 3;", "breakpoints: 2;");
    }

    @Test
    void theStateAndTheRecordingAreKept() {
        piping("6 ENTER\n:record a.feature\n7 *\n", "repl", "--state", "s.json");

        assertThat(tendigit("run", "--state", "s.json", "2 /")).isEqualTo(printed("21.00"));
        assertThat(tendigit("test", "a.feature").out()).endsWith("1 passed, 0 failed\n");
    }

    @Test
    void leavingSaysWhenAnEditedProgramIsLost() {
        assertThat(piping(":prgm 1 :run\n:quit", "repl").err()).contains("not saved");
        assertThat(piping(":prgm 1 :run\n:save a.29c\n:quit", "repl").err()).isEmpty();
        assertThat(piping(":prgm 1 :card a.65 :run\n:quit", "repl", "-m", "hp65")
                        .err())
                .isEmpty();
        assertThat(piping(":prgm 1 :run\n:quit", "repl", "--state", "s.json").err())
                .isEmpty();
        assertThat(piping(":load primes\n:model hp65\n:quit", "repl").err()).isEmpty();
    }
}
