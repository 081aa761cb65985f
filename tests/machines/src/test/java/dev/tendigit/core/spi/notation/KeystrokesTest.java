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
            hp29c | x # 0 X #y 2 # 0      | x!=0 x!=y 2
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
            1 1234e97     | line 1, column 3: "1234e97" is out of range
            1 :card a.65  | line 1, column 3: the HP-29C has no card reader
            1 swap        | line 1, column 3: unknown key "swap"; here it is x<>y
            2 ^           | line 1, column 3: unknown key "^"; here it is y^x
            5 !           | line 1, column 3: unknown key "!": the HP-6
            quit          | line 1, column 1: unknown key "quit"; at the calculator's prompt, write :quit
            1 :prg        | line 1, column 3: unknown switch
            1 DSP         | line 1, column 3: unknown key "DSP": the HP-65 has it
            """)
    void noKeyOfARefusedLineIsPressed(String keys, String message) {
        Calculator calculator = Calculator.of("hp29c");
        Snapshot before = calculator.snapshot();

        assertThatThrownBy(() -> calculator.press(keys)).hasMessageStartingWith(message);
        assertThat(calculator.snapshot()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mod", "banana", "z", "="})
    void nothingIsSuggestedThatIsNotNear(String word) {
        assertThatThrownBy(() -> Calculator.of("hp29c").press(word)).hasMessageEndingWith(word + "\"");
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
