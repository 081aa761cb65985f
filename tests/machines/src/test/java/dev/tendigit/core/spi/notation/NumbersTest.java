package dev.tendigit.core.spi.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Model;
import dev.tendigit.core.Snapshot;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A number gives the digits that were written, and numbers that run together get a hint. */
final class NumbersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.000000012345          | 1.2345e-8
            0.4342944819            | 4.342944819e-1
            .0000000019             | 1.9e-9
            3.14159265358979e-7     | 3.141592653e-7
            -3.14159265358979       | -3.141592653
            1234567890.99           | 1234567890
            -12345678901.5          | -1.23456789e10
            123456789e5             | 1.23456789e13
            0000000012345           | 12345
            000000000000.000        | 0
            0e5                     | 0
            100e-99                 | 1e-97
            2e0000000003            | 2000
            0.4342944819 CHS        | -4.342944819e-1
            0.4342944819 EEX 3 CHS  | 4.342944819e-4
            0.4342944819⏎CHS        | -4.342944819e-1
            """)
    void aNumberGivesItsFirstTenDigits(String written, String kept) {
        for (Model model : Model.all()) {
            Calculator calculator = model.newCalculator();
            Arrays.stream(written.split("⏎", -1)).forEach(calculator::press);
            assertThat(calculator.x()).as("keys on the %s", model).isEqualTo(Decimal.parse(kept));
            calculator = model.newCalculator();
            calculator.loadText("source: " + model.id() + "\n" + written.replace('⏎', '\n') + " ENTER R/S");
            calculator.press("R/S");
            assertThat(calculator.x()).as("source on the %s", model).isEqualTo(Decimal.parse(kept));
        }
    }

    @Test
    void soDoesAnyNumber() {
        Random random = new Random(10);
        for (int i = 0; i < 2000; i++) {
            String word = (random.nextBoolean() ? "-" : "") + digits(random) + "." + digits(random)
                    + (random.nextBoolean() ? "" : "e" + (random.nextInt(120) - 60));
            BigDecimal expected = new BigDecimal(word).round(new MathContext(10, RoundingMode.DOWN));
            for (Model model : Model.all()) {
                Calculator calculator = model.newCalculator();
                calculator.press(word);
                assertThat(calculator.x().toBigDecimal())
                        .as("%s on the %s", word, model)
                        .isEqualByComparingTo(expected);
            }
        }
    }

    private static String digits(Random random) {
        return "0".repeat(random.nextInt(12)) + (random.nextLong() >>> 1) % (long) Math.pow(10, random.nextInt(13));
    }

    @Test
    void aPublishedListingStaysKeyForKey() {
        Calculator calculator = Calculator.of("hp29c");
        calculator.loadText("LBL 0\n0.4342944819\nRTN\n");
        assertThat(calculator.program().instructions()).hasSize(14);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e100", "1.5e-123", "10e99", "1e99999999999"})
    void aNumberOutOfRangeIsRefused(String number) {
        assertThatThrownBy(() -> Calculator.of("hp65").press(number)).hasMessageContaining("out of range");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            1,5       | decimal comma
            -0,5e3    | decimal comma
            1.000,5   | decimal comma
            1,000,000 | decimal comma
            2.5×10^4  | is written 2.5e4
            2.5x10^-4 | is written 2.5e-4
            2.5·10⁻⁴  | is written 2.5e-4
            12'500    | is written 12500
            +12.5     | is written 12.5
            4.70-08   | is written 4.70e-08
            """)
    void anotherWayOfWritingIsExplained(String number, String advice) {
        assertThatThrownBy(() -> Calculator.of("hp65").press(number)).hasMessageContaining(advice);
        assertThatThrownBy(() -> Calculator.of("hp65").loadText("source: hp65\n" + number))
                .hasMessageContaining(advice);
    }

    @Test
    void aSignAfterAWrittenExponentGetsAHint() {
        assertThat(Calculator.of("hp29c").press("1e3 CHS").hints())
                .singleElement()
                .asString()
                .contains("exponent");
        assertThat(Calculator.of("hp29c").press("1 EEX 3 CHS").hints()).isEmpty();
    }

    @Test
    void aPastedDisplayIsExplained() {
        assertThat(Calculator.of("hp29c").press("4.70 -08").hints())
                .singleElement()
                .asString()
                .contains("4.70e-08");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            7 25 +                    | 1
            25 7⏎+                    | 1
            2 -5 y^x                  | 1
            2 CHS .5 +                | 1
            2 3 +                     | 1
            17⏎4⏎-                    | 1
            2 3 SQRT * 4 -            | 1
            1 ENTER 2 3 + +           | 1
            2 3 x<>y STO 1            | 1
            5 ENTER 2 3 +             | 0
            0 ENTER 2 3 +             | 0
            1 2⏎ENTER⏎3 +             | 0
            1 2 SQRT                  | 0
            5 +                       | 0
            1 . 5 EEX 1 2 +           | 0
            STO 1 25                  | 0
            f 4 25                    | 0
            :prgm 1 2 + :run          | 0
            """)
    void onlyNumbersThatWereMeantApartGetTheHint(String lines, int hints) {
        for (Model model : List.of(Model.named("hp29c"), Model.named("hp65"))) {
            Calculator calculator = model.newCalculator();
            assertThat(Arrays.stream(lines.split("⏎", -1)).flatMap(line -> calculator.press(line).hints().stream()))
                    .hasSize(hints)
                    .allMatch(hint -> hint.text().contains("ENTER"));
        }
    }

    @Test
    void aProgramThatTakesAnUnfilledYGetsTheHint() {
        Calculator calculator = Calculator.of("hp29c");
        calculator.press(":prgm LBL 1 + 2 / RTN LBL 2 2 * RTN :run");
        Snapshot fresh = calculator.snapshot();
        assertThat(calculator.press("3 8 GSB 2").hints()).isEmpty();
        calculator.restore(fresh);
        assertThat(calculator.press("3 8 GSB 1").hints()).hasSize(1);
        assertThat(calculator.display()).isEqualTo("19.00");
    }
}
