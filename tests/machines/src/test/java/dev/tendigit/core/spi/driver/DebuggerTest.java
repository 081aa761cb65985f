package dev.tendigit.core.spi.driver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Debugger;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Model;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Program;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.Stop;
import dev.tendigit.core.Storage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class DebuggerTest {
    private static Driver with(String model, String program) {
        Driver calculator = Driver.switchOn(Model.named(model), Storage.NONE);
        calculator.press(":prgm CLEAR PRGM " + program + " :run");
        calculator.debugger().keepHistory(true);
        return calculator;
    }

    @Test
    void tellsTheWaitingCallsAndRunsOutOfThem() {
        Driver calculator = with("hp29c", "LBL 0 GSB 1 RTN LBL 1 GSB 2 GSB 2 RTN LBL 2 1 + RTN");
        Debugger debugger = calculator.debugger();
        debugger.breakAt(9);
        calculator.press("GSB 0");
        debugger.clearBreakpoint(9);
        assertThat(debugger.calls()).containsExactly(5, 2);

        debugger.stepOut();
        assertThat(calculator.nextStep()).isEqualTo(6);
        debugger.stepOut();
        assertThat(calculator.nextStep()).isEqualTo(3);
        assertThat(debugger.calls()).isEmpty();
        assertThat(debugger.stepOut().display()).isEqualTo("2.00");
        assertThat(calculator.isSuspended()).isFalse();
    }

    @Test
    void theHp65HasOneCallWaiting() {
        Driver calculator = with("hp65", "LBL A B CHS RTN LBL B 7 RTN");
        calculator.debugger().breakAt(8);
        calculator.press("A");
        assertThat(calculator.debugger().calls()).containsExactly(3);
        calculator.debugger().stepOut();
        assertThat(calculator.nextStep()).isEqualTo(4);
    }

    @Test
    void aConditionWithNoPlaceStopsEachTimeThatItComesTrue() {
        Driver calculator = with("hp29c", "LBL 0 CHS STO 1 STO 2 CHS CHS RTN");
        BreakpointSyntax.set("if X < 0", calculator);

        assertThat(calculator.press("5 GSB 0").stopped()).contains(Stop.BREAKPOINT);
        assertThat(calculator.nextStep()).isEqualTo(3);
        calculator.press("R/S");
        assertThat(calculator.nextStep()).isEqualTo(7);
        calculator.press("R/S GSB 0");
        assertThat(calculator.nextStep()).as("true from the start").isEqualTo(1);

        BreakpointSyntax.clear("if x<0", calculator);
        assertThat(calculator.press("R/S").stopped()).isEmpty();
    }

    /** The runs are several checkpoints long, and the stops fall on every side of them. */
    @ParameterizedTest
    @ValueSource(strings = {"3", "LBL 0 if R1 > 100", "if X = 1", "if R1 >= 125", "if R1 >= 126", "if Y > 0"})
    void reversingMeetsTheSameStopsAsRunning(String breakpoint) {
        Driver calculator = with("hp29c", "LBL 0 1 STO + 1 CLX DSZ GTO 0 RTN");
        Debugger debugger = calculator.debugger();
        calculator.press("600 STO 0 CLX ENTER 2");
        BreakpointSyntax.set(breakpoint, calculator);
        Deque<Snapshot> stops = new ArrayDeque<>();
        for (Outcome run = calculator.press("GSB 0"); run.stopped().isPresent(); run = debugger.resume()) {
            stops.push(calculator.snapshot());
        }
        long steps = calculator.totalSteps();

        assertThat(stops).isNotEmpty();
        for (Snapshot stop : stops) {
            assertThat(debugger.reverse()).contains(Stop.BREAKPOINT);
            assertThat(calculator.snapshot()).isEqualTo(stop);
        }
        assertThat(debugger.reverse()).isEmpty();
        assertThat(calculator.register(0)).isEqualTo(Decimal.of(600));
        assertThat(calculator.totalSteps()).isEqualTo(steps);
    }

    @Test
    void reversingToAWatchStopsBeforeTheStepThatMadeTheChange() {
        Driver calculator = with("hp29c", "LBL 0 7 STO 1 x^2 STO 2 FIX 1 RTN");
        calculator.press("GSB 0");
        calculator.debugger().watch(StackRegister.X);

        assertThat(calculator.debugger().reverse()).contains(Stop.WATCH);
        assertThat(calculator.nextStep()).isEqualTo(4);
        assertThat(calculator.debugger().resume().stopped()).contains(Stop.WATCH);
        assertThat(calculator.x()).isEqualTo(Decimal.of(49));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp29c | GTO .01 :prgm SIN COS    | 5
            hp29c | GTO .02 :prgm 1          | 4
            hp29c | GTO .03 :prgm 1          | 3
            hp29c | GTO .02 :prgm DEL        | 2
            hp29c | GTO .03 :prgm DEL        | 3
            hp29c | GTO .04 :prgm DEL        | 3
            hp29c | :prgm CLEAR PRGM 1 2 3 4 | 3
            hp65  | RTN :prgm SIN            | 5
            hp65  | RTN :prgm SST DEL        | 2
            """)
    void aBreakpointFollowsItsStepThroughAnEdit(String model, String keys, int step) {
        Driver calculator = with(model, "1 1 1 1 RTN");
        calculator.debugger().breakAt(3);
        calculator.press(keys);
        assertThat(calculator.debugger().breakpoints()).containsExactly(step);
    }

    @Test
    void aBreakpointFollowsItsStepIntoAnotherVersion() {
        Driver calculator = with("hp29c", "LBL 0 SIN COS TAN RTN");
        List.of(2, 3, 5).forEach(calculator.debugger()::breakAt);
        Program earlier = calculator.program();
        calculator.load(with("hp29c", "LBL 0 RAD DEG SIN LN TAN CHS RTN").program());
        calculator.debugger().followEdit(earlier);

        assertThat(calculator.debugger().breakpoints()).containsExactly(4, 5, 8);
    }
}
