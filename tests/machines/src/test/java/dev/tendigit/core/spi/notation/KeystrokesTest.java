package dev.tendigit.core.spi.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.StackRegister;
import dev.tendigit.formats.Folder;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class KeystrokesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp29c | -94                   | 9 4 CHS
            hp29c | 1.5e-3                | 1 . 5 EEX 3 CHS
            hp29c | 4 [ENTER↑] [STO] .0   | 4 ENTER STO . 0
            hp29c | 30 sin f sin          | 3 0 f 4 f 4
            hp29c | 9 √x STO+3 # a note   | 9 f 2 STO + 3
            hp29c | 1 enter 2 x <> y R down | 1 ENTER 2 x<>y RDN
            hp29c | 7 STO 04 fix 3        | 7 STO 4 f SST 3
            hp29c | 0 1/x 25              | 0 g R/S CLX 2 5
            hp65  | 9 f-1 √x              | 9 f-1 9
            hp65  | 2 ENTER 3 y^x DSP .9  | 2 ENTER 3 g 5 DSP . 9
            """)
    void aWordIsItsKeys(String model, String words, String keys) {
        Calculator written = Calculator.of(model);
        Calculator keyed = Calculator.of(model);

        written.press(words);
        Arrays.stream(keys.split(" ", -1)).forEach(keyed::press);

        assertThat(written.snapshot()).isEqualTo(keyed.snapshot());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 ENTER sni   | line 1, column 9: unknown key "sni"; nearest: SIN
            5 STO 13      | line 1, column 7: "13" is not an operand that STO can take
            1 123456789e5 | line 1, column 3: the keys of "123456789e5" would give another value
            1 :card a.65  | line 1, column 3: the HP-29C has no card reader
            1 :prg        | line 1, column 3: unknown switch
            1 DSP         | line 1, column 3: unknown key "DSP": the HP-65 has it
            """)
    void noKeyOfARefusedLineIsPressed(String keys, String message) {
        Calculator calculator = Calculator.of("hp29c");
        Snapshot before = calculator.snapshot();

        assertThatThrownBy(() -> calculator.press(keys)).hasMessageStartingWith(message);
        assertThat(calculator.snapshot()).isEqualTo(before);
    }

    @Test
    void twoNumbersRunTogetherWithAHint() {
        Outcome outcome = Calculator.of("hp29c").press("12 34");

        assertThat(outcome.display()).isEqualTo("1234.");
        assertThat(outcome.hints()).singleElement().asString().contains("ENTER");
    }

    @Property(seed = "10")
    void aNumberIsTypedAsItIsWritten(
            @ForAll @LongRange(min = 1_000_000_000L, max = 9_999_999_999L) long digits,
            @ForAll @IntRange(min = -99, max = 99) int exponent,
            @ForAll boolean negative) {
        Decimal number = Decimal.parse((negative ? "-" : "") + digits + "e" + (exponent - 9));
        for (Model model : Model.all()) {
            Calculator calculator = model.newCalculator();
            calculator.press(number.toString());

            assertThat(calculator.x()).isEqualTo(number);
        }
    }

    @Property(seed = "11")
    void anyTextIsPressedOrRefused(
            @ForAll
                    @StringLength(max = 12)
                    @Chars({
                        '0', '1', '.', 'e', '-', '+', 'f', 'g', 'x', '<', '>', ' ', '[', ':', '#', 's', 't', 'o', '(',
                        'i', '?'
                    })
                    String text) {
        for (Model model : Model.all()) {
            Calculator calculator = model.newCalculator();
            Snapshot before = calculator.snapshot();
            try {
                assertThat(calculator.press(text).display()).isNotBlank();
            } catch (InputException refusal) {
                assertThat(refusal).hasMessageStartingWith("line 1, column ");
                assertThat(calculator.snapshot()).isEqualTo(before);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "12345678901",
                "-12345678901.5",
                "0.00000000001234",
                "00000000005",
                "0000000012345",
                "1e100",
                "1.5e-123",
                "10e99",
                "1e99999999999"
            })
    void aNumberThatWouldLoseItsFirstDigitOrItsPlaceIsRefused(String number) {
        for (Model model : Model.all()) {
            assertThatThrownBy(() -> model.newCalculator().press(number))
                    .hasMessageContaining("would give another value");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        hp29c | 3.14159265358979e-7 | 3.141592653e-7
        hp65  | -3.14159265358979   | -3.141592653
        hp29c | 1234567890.99       | 1234567890
        hp29c | .0000000019         | 1e-9
        hp65  | .00000000019        | 1e-10
        hp65  | 000000000000.000    | 0
        hp65  | 2e0000000003        | 2000
        """)
    void digitsForWhichThereIsNoRoomAreDropped(String model, String written, String kept) {
        Calculator calculator = Calculator.of(model);
        calculator.press(written);

        assertThat(calculator.x()).isEqualTo(Decimal.parse(kept));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        7 25 +       | 1
        25 7 +       | 1
        2 -5 y^x     | 1
        2 CHS .5 +   | 1
        1 2 3 +      | 0
        1 . 5 EEX 12 | 0
        STO 1 25     | 0
        FIX 2 -5     | 0
        f 4 25       | 0
        7 ENTER 25   | 0
        """)
    void onlyNumbersThatWereMeantApartGetTheHint(String keys, int hints) {
        assertThat(Calculator.of("hp29c").press(keys).hints()).hasSize(hints);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,5", "-0,5e3", "1.000,5", "1,000,000"})
    void aCommaInANumberIsExplained(String number) {
        assertThatThrownBy(() -> Calculator.of("hp65").press(number)).hasMessageContaining("decimal comma");
    }

    @Test
    void settingXDismissesAnError() {
        for (Model model : Model.all()) {
            Calculator calculator = model.newCalculator();
            calculator.press("0 1/x");
            calculator.set(StackRegister.X, Decimal.parse("4"));

            assertThat(calculator.press("2 +").display()).isEqualTo("6.00");
        }
    }

    @Test
    void aCardIsWrittenOnlyIfItsWholeLineIsSound() {
        Folder folder = new Folder();
        Calculator calculator = Model.named("hp65").newCalculator(folder);
        String keys = ":prgm f CLX LBL A 2 * RTN :card out.65 f CLX :run :card out.65 21 A";

        assertThatThrownBy(() -> calculator.press(keys + " :card missing.65")).hasMessageStartingWith("missing.65: ");
        assertThat(folder.read("out.65")).isEmpty();
        assertThat(calculator.press(keys).display()).isEqualTo("42.00");
        assertThat(folder.read("out.65")).isPresent();
    }
}
