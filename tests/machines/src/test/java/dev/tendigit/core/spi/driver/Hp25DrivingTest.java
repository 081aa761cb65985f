package dev.tendigit.core.spi.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Debugger;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Model;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.StackRegister;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What no recording of the HP-25 has: the debugger, hot loops with minus zero, and hints. */
final class Hp25DrivingTest {
    private final Calculator calculator = Calculator.of("hp25");

    /** Each meets one of the machine's oddities between two steps. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                ":prgm 3 + :run GTO 00 5 ENTER 12",
                ":prgm x<0 PI :run GTO 00 CHS",
                ":prgm x^2 2 EEX 3 :run GTO 00 1e-60",
                ":prgm NOP STO 1 STO + 1 :run GTO 00 9e99",
                "GTO 46 :prgm 1 2 x=0 :run GTO 47"
            })
    void steppingForthAndBackEndsAsRunningDoes(String keys) {
        Calculator unbroken = Calculator.of("hp25");
        long steps = unbroken.press(keys + " R/S").steps();
        calculator.press(keys);
        Debugger debugger = calculator.debugger();
        debugger.keepHistory(true);
        Snapshot start = calculator.snapshot();

        debugger.step();
        calculator.restore(calculator.snapshot());
        for (long step = 1; step < steps; step++) {
            debugger.step();
        }
        assertThat(calculator.snapshot()).isEqualTo(unbroken.snapshot());

        debugger.stepBack(steps);
        assertThat(calculator.snapshot()).isEqualTo(start);
    }

    @Test
    void aHotLoopStillTellsMinusZeroFromZero() {
        // R0 counts down past zero, and R1 counts the rounds in which its negative is below zero.
        calculator.press(":prgm RCL 0 CHS x>=0 GTO 07 1 STO + 1 1 STO - 0 RCL 0 5 + x>=0 GTO 01 :run");

        calculator.press("100000 STO 0 GTO 00 R/S");

        assertThat(calculator.register(1)).isEqualTo(Decimal.of(100_001));
    }

    @Test
    void otherModelsHoldZeroForMinusZero() {
        for (Model model : Model.all()) {
            Calculator given = model.newCalculator();
            given.set(StackRegister.Y, Decimal.MINUS_ZERO);
            given.setRegister(1, Decimal.MINUS_ZERO);

            assertThat(List.of(given.get(StackRegister.Y), given.register(1)))
                    .containsOnly(model.id().equals("hp25") ? Decimal.MINUS_ZERO : Decimal.ZERO);
        }
    }

    @ParameterizedTest
    @CsvSource({"3, 12, true", "3, 12 ENTER, false", "CHS, 12, false", "CHS, 1e2, true", "ENTER 3, 12, false"})
    void aProgramThatGoesOnTypingANumberGetsAHint(String program, String keys, boolean hinted) {
        calculator.press(":prgm " + program + " :run GTO 00");

        assertThat(calculator.press(keys + " R/S").hints()).hasSize(hinted ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GTO 5     | so only 5 takes effect; write GTO 05
            GTO 1 R/S | so only R/S takes effect; write GTO 01
            STO 8     | "STO 8" is no instruction of the HP-25, so only 8 takes effect
            """)
    void aPrefixThatIsForgottenForAWrongOperandGetsAHint(String keys, String hint) {
        assertThat(calculator.press(keys).hints()).singleElement().asString().endsWith(hint);
    }

    @ParameterizedTest
    @CsvSource({"hp29c, x<y, x>0", "hp65, x≥y?, x<=y", "hp67, x>=0, x>0", "hp25, x>0, x>=0", "hp25, x<=0, x<y"})
    void aTestThatAModelLacksIsRefusedWithThoseThatItHas(String id, String lacked, String offered) {
        Calculator other = Calculator.of(id);
        String tests = "(?s).*; the " + other.model().name() + "'s tests are .*" + offered + ".*";

        assertThatThrownBy(() -> other.press(lacked)).hasMessageMatching(tests);
        assertThatThrownBy(() -> other.loadText("model: " + id + "\n01 ENTER\n02 " + lacked + "\n03 +\n"))
                .hasMessageMatching(tests);
        assertThatThrownBy(() -> other.loadText("source: " + id + "\nENTER " + lacked + " +\n"))
                .hasMessageMatching(tests);
    }

    @Test
    void anOverwrittenStepKeepsItsComment() {
        calculator.loadText("model: hp25\n01 x^2 ; the area\n02 PI\n");

        calculator.press(":prgm SQRT :run");

        assertThat(calculator.program().toListing()).containsPattern("SQRT +; the area\n02 .* PI");
    }
}
