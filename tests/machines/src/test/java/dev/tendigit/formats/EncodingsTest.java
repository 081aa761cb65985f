package dev.tendigit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.text.Csv;
import dev.tendigit.formats.spi.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.io.StringWriter;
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

    @Test
    void aSignThatUnicodeHasDecomposedIsRead() {
        assertThat(load("LBL A\nx=\u0338y\nRTN\n", "UTF-8").instructions())
                .extracting(Instruction::mnemonic)
                .containsExactly("LBL", "A", "x!=y", "RTN");
    }

    /** Detectors that go by the letters' frequencies take such short texts for Greek, Thai or Chinese. */
    @ParameterizedTest
    @ValueSource(strings = {"Größe", "café", "×", "\u00a0", "6\u00a0enter 7 × 2 ÷", "€", "año ±"})
    void aShortCommentIsKeptInEveryEncoding(String comment) {
        for (String charset : List.of("UTF-8", "UTF-16", "windows-1252")) {
            String text = "; " + comment;
            assertThat(Text.decode(text.getBytes(Charset.forName(charset))))
                    .as(charset)
                    .isEqualTo(text);
        }
    }

    @Test
    void aStreamIsUtf8WhereverItsFirstPieceEnds() throws IOException {
        byte[] keys = "1 ENTER\n2 ÷ 3 √x 4 ×\n".getBytes(UTF_8);
        for (int cut = 3; cut < keys.length; cut++) {
            StringWriter text = new StringWriter();
            Text.reader(new SequenceInputStream(
                            new ByteArrayInputStream(keys, 0, cut),
                            new ByteArrayInputStream(keys, cut, keys.length - cut)))
                    .transferTo(text);
            assertThat(text).hasToString(new String(keys, UTF_8));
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
