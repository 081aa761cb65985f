package dev.tendigit.core.spi.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Debugger;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random programs, run in the different ways that must all come to the same. */
final class RunningTest {
    private static final List<String> NUMBERS =
            List.of("0", "1", "2", "3", "7", "-2", "0.5", "12", "1e60", "1e-60", "-3.25");

    /** Jumps, labels and short operations are favoured, so that programs loop rather than stop at once. */
    private static Calculator withRandomProgram(String model, long seed) {
        Random random = new Random(seed);
        Calculator calculator = Calculator.of(model);
        List<Instruction> all = calculator.model().instructions();
        List<String> common =
                List.of(("LBL 1,LBL 2,GTO 1,GTO 2,DSZ,+,-,*,1,2,ENTER,RCL 1,STO + 2,x<>y,RDN,FRAC,RAD,DEG,SIN,x>y,"
                                + (model.equals("hp65") ? "A,LBL A,NOP,RUP" : "GSB 2,RCL i,STO + i,ISZ,x!=0"))
                        .split(",", -1));
        calculator.press(":prgm CLEAR PRGM LBL 1 LBL 2");
        for (int steps = random.nextInt(40); steps >= 0; steps--) {
            calculator.press(
                    random.nextInt(3) == 0
                            ? all.get(random.nextInt(all.size())).keys()
                            : common.get(random.nextInt(common.size())));
        }
        calculator.press("GTO 1 :run RTN");
        for (int register : calculator.model().registers()) {
            calculator.setRegister(register, Decimal.parse(NUMBERS.get(random.nextInt(NUMBERS.size()))));
        }
        for (StackRegister level : StackRegister.values()) {
            calculator.set(level, Decimal.parse(NUMBERS.get(random.nextInt(NUMBERS.size()))));
        }
        return calculator;
    }

    @Provide
    Arbitrary<String> models() {
        return Arbitraries.of("hp29c", "hp65");
    }

    @Property(seed = "1977", tries = 1500)
    void watchingARunChangesNothing(
            @ForAll("models") String model, @ForAll long seed, @ForAll @IntRange(min = 1, max = 400) int bound) {
        Calculator fast = withRandomProgram(model, seed);
        Calculator watched = withRandomProgram(model, seed);
        AtomicLong seen = new AtomicLong();
        watched.onStep(step -> seen.incrementAndGet());
        fast.setMaxSteps(bound);
        watched.setMaxSteps(bound);

        for (int run = 0; run < 6; run++) {
            assertThat(fast.press("R/S").pauses())
                    .isEqualTo(watched.press("R/S").pauses());
            assertThat(fast.snapshot()).isEqualTo(watched.snapshot());
            assertThat(fast.totalSteps()).isEqualTo(seen.get());
            assertThat(fast.totalSeconds()).isEqualTo(watched.totalSeconds());
        }
    }

    /** The watched machine is stopped by the rule itself: at the first step that ends late enough, and may be left. */
    @Property(seed = "1978", tries = 600)
    void aKeyIsHeededAtTheSameStepHoweverFastTheRun(
            @ForAll("models") String model,
            @ForAll long seed,
            @ForAll @IntRange(max = 300) int amount,
            @ForAll boolean inSteps) {
        Calculator fast = withRandomProgram(model, seed);
        Driver watched = Driver.of(withRandomProgram(model, seed));
        watched.onStep(step -> {
            if ((inSteps ? watched.totalSteps() : watched.totalSeconds()) >= amount) {
                watched.pressDuringRun();
            }
        });
        fast.setMaxSteps(50_000);
        watched.setMaxSteps(50_000);

        watched.press("R/S");
        fast.press("R/S :after " + amount + (inSteps ? "" : "s") + " CLX");
        if ((inSteps ? watched.totalSteps() : watched.totalSeconds()) < amount) {
            watched.press("CLX");
        }

        assertThat(fast.snapshot()).isEqualTo(watched.snapshot());
        assertThat(fast.totalSteps()).isEqualTo(watched.totalSteps());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ":after",
                ":after R/S",
                ":after -1 R/S",
                ":after 2.5 R/S",
                ":after 2s",
                ":after 2s SIN",
                ":after 2 :run"
            })
    void afterNeedsADelayAndOneKey(String keys) {
        Calculator calculator = Calculator.of("hp29c");

        assertThatThrownBy(() -> calculator.press("5 " + keys))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(":after");
        assertThat(calculator.x()).isEqualTo(Decimal.ZERO);
    }

    @Property(seed = "1974", tries = 300)
    void stepsForwardAndBackRestoreTheWholeState(
            @ForAll("models") String model, @ForAll long seed, @ForAll @IntRange(min = 1, max = 1200) int steps) {
        Calculator calculator = withRandomProgram(model, seed);
        Debugger debugger = calculator.debugger();
        debugger.keepHistory(true);
        List<Snapshot> way = new ArrayList<>();
        for (int i = 0; i < steps; i++) {
            way.add(calculator.snapshot());
            debugger.step();
        }

        assertThat(debugger.stepBack(steps - steps / 2)).isEqualTo(steps - steps / 2);
        assertThat(calculator.snapshot()).isEqualTo(way.get(steps / 2));
        assertThat(debugger.stepBack(steps)).isEqualTo(steps / 2);
        assertThat(calculator.snapshot()).isEqualTo(way.get(0));
    }

    @ParameterizedTest
    @CsvSource({"hp29c,LBL 1 1 + GTO 1,GSB 1", "hp65,LBL A 1 + GTO A,A"})
    void historyReachesBackAMillionSteps(String model, String program, String start) {
        Calculator calculator = Calculator.of(model);
        calculator.press(":prgm CLEAR PRGM " + program + " :run");
        calculator.debugger().keepHistory(true);
        calculator
                .debugger()
                .breakAt(
                        3,
                        machine -> machine.get(StackRegister.Y).equals(Decimal.of(900_000))
                                || machine.x().equals(Decimal.of(900_000)));
        calculator.press(start);

        // Either loop has four steps.
        assertThat(calculator.debugger().stepBack(1_000_000)).isEqualTo(1_000_000);
        assertThat(List.of(calculator.x(), calculator.get(StackRegister.Y))).contains(Decimal.of(650_000));
    }

    @Property(seed = "65", tries = 300)
    void aBreakpointOnlySuspends(
            @ForAll("models") String model, @ForAll long seed, @ForAll @IntRange(min = 2, max = 12) int step) {
        Calculator whole = withRandomProgram(model, seed);
        whole.setMaxSteps(2000);
        Assume.that(whole.press("R/S").stopped().isEmpty());
        Calculator broken = withRandomProgram(model, seed);
        broken.debugger().breakAt(step);

        while (broken.press("R/S").stopped().isPresent()) {
            assertThat(broken.nextStep()).isEqualTo(step);
        }

        assertThat(broken.snapshot()).isEqualTo(whole.snapshot());
    }

    @Test
    void stepOverRunsASubroutineAndAWatchStopsAfterAChange() {
        Calculator calculator = Calculator.of("hp29c");
        calculator.press(":prgm GSB 1 STO 4 RTN LBL 1 2 + RTN :run RTN");

        assertThat(calculator.debugger().stepOver().steps()).isEqualTo(5);
        assertThat(calculator.nextStep()).isEqualTo(2);
        calculator.debugger().watch(4);
        assertThat(calculator.debugger().resume().stopped()).contains(Stop.WATCH);
        assertThat(calculator.nextStep()).isEqualTo(3);
    }

    @Test
    void cancelStopsAnEndlessProgramAndTheRestOfItsLine() {
        Calculator calculator = Calculator.of("hp29c");
        calculator.setMaxPauses(0);
        calculator.onPause(shown -> calculator.cancel());

        Outcome outcome = calculator.press(":prgm LBL 0 PAUSE GTO 0 :run 5 GSB 0 9");

        assertThat(outcome.stopped()).contains(Stop.CANCELLED);
        assertThat(calculator.x()).isEqualTo(Decimal.of(5));
    }
}
