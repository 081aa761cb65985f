package dev.tendigit.hp65;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Snapshot;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.json.StateJson;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Section 5 of the specification: a number typed across the end of memory. The results are recorded ones. */
final class NumberEntryTest {
    private static Calculator with(String atEnd, String atTop) {
        int steps = 2 + atEnd.split(" ", -1).length + atTop.split(" ", -1).length;
        Calculator calculator = Calculator.of("hp65");
        calculator.press(":prgm CLEAR PRGM " + atTop + " NOP".repeat(100 - steps) + " LBL A " + atEnd + " :run GTO A");
        return calculator;
    }

    private static Snapshot read(String state) {
        return StateJson.read(InputFile.ofText("state", state));
    }

    @ParameterizedTest
    @CsvSource({
        "1 2, 3 R/S, 203",
        "7 0, CHS R/S, -70",
        "7 0, CHS 0 2 3 R/S, 23",
        "1, CHS 3 7 CHS R/S, 37",
        "3 9 EEX, CHS 3 . R/S, 0.09",
        "EEX 7 1 ., CHS R/S, 9.999999999e99"
    })
    void theCellsMoveLeftAndAStateFileKeepsThemAtEveryStep(String atEnd, String atTop, String x) {
        Calculator calculator = with(atEnd, atTop);

        while (calculator.debugger().step().steps() > 0
                && StateJson.write(calculator.snapshot()).contains("\"suspended\": true")) {
            String state = StateJson.write(calculator.snapshot());
            calculator = Calculator.of("hp65");
            calculator.restore(read(state));
        }

        assertThat(calculator.x()).isEqualTo(Decimal.parse(x));
    }

    @ParameterizedTest
    @ValueSource(strings = {"20300", "203000000000x", "9990000000000"})
    void cellsThatDoNotFitTheNumberAreRefused(String cells) {
        Calculator calculator = with("1 2", "3 R/S");
        calculator.debugger().breakAt(2);
        calculator.press("R/S");
        String state = StateJson.write(calculator.snapshot());

        assertThatThrownBy(() -> read(state.replace("2030000000000", cells)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("entry");
    }
}
