package dev.tendigit.hp29c;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.json.StateJson;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Section 5 of the specification: EEX after nine zeros and a digit. */
final class NumberEntryTest {
    private static final String NINE_ZEROS = ". 0 0 0 0 0 0 0 0 5 ";

    /** The mantissa is 5E-9, so the exponent that X should have is the typed one less 9. */
    @ParameterizedTest
    @CsvSource({
        "EEX, 5e-9",
        "EEX ., 5e-9",
        "EEX 0, 5e-10",
        "EEX 3, 5e-7",
        "EEX 3 CHS, 5e-13",
        "EEX 1 0, 5e-1",
        "EEX 1 1, 5e-1",
        "EEX 1 2, 5e-12",
        "CHS EEX 1 2, -5e-1",
        "EEX 1 3, 5e1",
        "EEX 2 0, 5e8",
        "EEX 2 1, 5e10"
    })
    void theZerosAreMiscountedAndASnapshotKeepsThat(String keys, String x) {
        Calculator calculator = Calculator.of("hp29c");
        calculator.press(NINE_ZEROS + keys);
        Calculator restored = Calculator.of("hp29c");
        restored.restore(StateJson.read(InputFile.ofText("state", StateJson.write(calculator.snapshot()))));

        assertThat(restored.x()).isEqualTo(Decimal.parse(x));
        assertThat(restored.press("4").display())
                .isEqualTo(calculator.press("4").display());
        assertThat(restored.snapshot()).isEqualTo(calculator.snapshot());
    }

    /** Release 1 counted the zeros rightly, and its state files hold that X. */
    @ParameterizedTest
    @CsvSource({"EEX 3, 5.000000000E-07, 5.000000000E-06", "EEX 1 2, 5.000000000E-12, 5.000000000E+03"})
    void aStateWithTheRightCountStillOpens(String keys, String miscounted, String right) {
        Calculator calculator = Calculator.of("hp29c");
        calculator.press(NINE_ZEROS + keys);
        String state = StateJson.write(calculator.snapshot());

        calculator.restore(StateJson.read(InputFile.ofText("state", state.replace(miscounted, right))));

        assertThat(calculator.x()).isEqualTo(Decimal.parse(right));
        assertThatThrownBy(
                        () -> StateJson.read(InputFile.ofText("state", state.replace(miscounted, "5.000000000E+50"))))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("entry");
    }
}
