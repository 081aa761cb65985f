package dev.tendigit.hp67;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Model;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.Storage;
import dev.tendigit.formats.StateFiles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class CardsTest {
    /** LBL A, x^2, RTN, written at power-on. */
    private static final String SQUARE = "3100222,0000000,00e02fa," + "0000000,".repeat(30) + "31e051c,";

    private final Map<String, String> files = new HashMap<>();
    private final Storage storage = new Storage() {
        @Override
        public Optional<byte[]> read(String name) {
            return Optional.ofNullable(files.get(name)).map(text -> text.getBytes(UTF_8));
        }

        @Override
        public void write(String name, byte[] contents) {
            files.put(name, new String(contents, UTF_8));
        }
    };
    private final Calculator calculator = Model.named("hp67").newCalculator(storage);

    @Test
    void aSideHasTheMachinesWords() {
        calculator.press(":prgm LBL A x^2 RTN :card square.crd");

        assertThat(files.get("square.crd")).isEqualToIgnoringNewLines(SQUARE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\uFEFF", "#0x2E312E,'Square',\r\n"})
    void aSideIsReadWhateverStandsBeforeIt(String start) {
        files.put("square", start + SQUARE.replace(",", ",\r\n"));

        assertThat(calculator.press(":card square 7 A").display()).isEqualTo("49.00");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            00e02fa | 00e02fb | 31e051c | its checksum is wrong
            00e02fa | 00e02f  | 31e051c | is not a word of seven hexadecimal digits
            00e02fa | 00e02ff | 31e0521 | step 1 holds the code 255
            3100222 | 5100222 | 51e051c | 5100222 is no header
            3100222 | 1100222 | 11e051c | register 25 holds no number
            31e051c | 31e051c | ''      | a side has 34 words, and this has 33
            """)
    void aDamagedSideIsRefusedAndChangesNothing(String word, String damaged, String checksum, String cause) {
        files.put("bad.crd", SQUARE.replace(word, damaged).replace("31e051c", checksum));
        Snapshot before = calculator.snapshot();

        assertThatThrownBy(() -> calculator.press("5 :card bad.crd"))
                .hasMessageStartingWith("bad.crd")
                .hasMessageContaining(cause);
        assertThat(calculator.snapshot()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {":card a.67", ":card a.crd :card b.crd", ":card a.crd :card b.67"})
    void anyRegistersComeBackFromADataCard(String cards) {
        Random random = new Random(67);
        for (int trial = 0; trial < 20; trial++) {
            List<Decimal> values = Stream.generate(
                            () -> Decimal.parse(random.nextInt() + "E" + (random.nextInt(180) - 95)))
                    .limit(26)
                    .toList();
            IntStream.range(0, 26).forEach(number -> calculator.setRegister(number, values.get(number)));

            calculator.press("W/DATA " + cards + " :power-cycle " + cards);

            assertThat(IntStream.range(0, 26).mapToObj(calculator::register)).isEqualTo(values);
        }
    }

    @Test
    void aDataCardWithStepsIsRefused() {
        files.put("both.67", "model: hp67\ncard: data\nregister 1: 5\n\n001  31 25 11  LBL A\n");

        assertThatThrownBy(() -> calculator.press(":card both.67")).hasMessageContaining("a data card holds no steps");
    }

    /** The state is cut after every word, also at Crd and in a pause. */
    @Test
    void theStateFileKeepsWhatIsUnderWay() {
        String keys =
                ":prgm LBL,A,S+,W/DATA,MERGE,PAUSE,+,RTN,:run,7,A,:card a.crd,:catch,:card b.crd,:card b.crd,:card a.crd,EEX,EEX,2,:wait";
        Calculator cut = calculator;
        for (String word : keys.split(",", -1)) {
            String state = StateFiles.write(cut.snapshot());
            cut = Model.named("hp67").newCalculator(storage);
            cut.restore(StateFiles.read(state));
            cut.press(word);
        }

        // The second EEX starts another number, so 100 is added to the 1 that the first supplied.
        assertThat(cut.display()).isEqualTo("101.00");
    }

    @Test
    void steppingBackPassesThroughAPauseThatTookKeys() {
        calculator.press(":prgm LBL A 3 PAUSE * RTN :run");
        calculator.debugger().keepHistory(true);
        assertThat(calculator.press(":catch A 5 :wait").display()).isEqualTo("15.00");

        calculator.debugger().stepBack(2);
        assertThat(calculator.display()).isEqualTo("5.00");
        calculator.debugger().stepBack(1);
        assertThat(calculator.press("R/S 7 :wait").display()).isEqualTo("21.00");
    }
}
