package dev.tendigit.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.text.Csv;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How bytes become text, and text becomes cells. */
final class EncodingsTest {
    private static Listing load(String text, String charset) {
        return new Folder()
                .with("page", text.getBytes(Charset.forName(charset)))
                .load("page");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void aDivisionSignAloneIsReadInEveryEncoding(String charset) {
        Listing read = load("LBL A\n÷ ; a ÷ b\nRTN\n", charset);

        assertThat(read.instructions()).extracting(Instruction::mnemonic).containsExactly("LBL", "A", "/", "RTN");
        assertThat(read.toListing()).contains("; a ÷ b");
    }

    /** The German word makes the detector take Windows-1252 for Greek. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "LBL A\n×\n2\nRTN",
                "LBL A\n2\n÷",
                "×\nLBL A\nRTN",
                "LBL A\nSTO × 2\nRTN",
                "01 LBL A\n02 ×",
                "LBL A 2 × RTN"
            })
    void aWrongGuessNeverChangesAStepInSilence(String listing) {
        String page = "Größe\n\n" + listing;
        try {
            Listing read = load(page, "windows-1252");
            assertThat(read.instructions().equals(load(page, "UTF-8").instructions())
                            || !read.notes().isEmpty())
                    .isTrue();
        } catch (InputException refusal) {
            assertThat(refusal).hasMessageMatching("(?s)page:\\d.*");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "<meta charset=iso-8859-1>,windows-1252",
        "<meta charset=windows-1252>,x-UTF-16LE-BOM",
        "<meta http-equiv=Content-Type content='text/html; charset=x-MacRoman'>,x-MacRoman",
        "<html>,UTF-16"
    })
    void aWebPageIsReadInTheCharsetThatItDeclares(String head, String charset) {
        String page = head + "<p>Größe<pre>LBL A\n÷\n–\nRTN</pre>";

        assertThat(load(page, charset).instructions())
                .extracting(Instruction::mnemonic)
                .containsExactly("LBL", "A", "/", "-", "RTN");
    }

    @Test
    void utf16WithoutAMarkIsRefusedAsThat() {
        assertThatThrownBy(() -> load("LBL A\n2\n*\nRTN\n", "UTF-16LE")).hasMessageContaining("byte-order mark");
    }

    @Test
    void cellsStayTextAndComeBack() {
        List<String> cells = List.of("=1+1", "-", "a;b", "say \"x\", twice", "", "'");

        assertThat(Csv.row(cells)).isEqualTo("'=1+1,'-,\"a;b\",\"say \"\"x\"\", twice\",,''\n");
        assertThat(Csv.cells(Csv.row(cells), ',')).isEqualTo(cells);
    }

    @Test
    void anyLineHasCells() {
        Random random = new Random(1);
        for (int i = 0; i < 5000; i++) {
            String line = random.ints(random.nextInt(8), 0, 5)
                    .mapToObj(n -> "\" ,a\t".substring(n, n + 1))
                    .collect(Collectors.joining());

            assertThat(Csv.cells(line, i % 2 == 0 ? ',' : '\t')).as(line).isNotEmpty();
        }
    }
}
