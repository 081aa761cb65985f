package dev.tendigit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.Program;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.loader.Loader;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code FILE#2} and {@code FILE#12-40}, and what else a file holds. */
final class FilePartsTest {
    private static final String CARDS = "Card 1\nLBL A\nSTO 5\nRTN\nCard 2\nLBL A\nRCL 5\n/\nRTN\n";

    private static String load(String text, String part) {
        return mnemonics(new Folder().with("page", text.replace("⏎", "\n")).load("page" + part));
    }

    private static String mnemonics(Program program) {
        return program.instructions().stream().map(Instruction::mnemonic).collect(Collectors.joining(" "));
    }

    @Test
    void linesAreChosenByNameOrFromJava() {
        assertThat(load(CARDS, "#6-9")).isEqualTo("LBL A RCL 5 / RTN");
        assertThat(load(CARDS, "#6-7")).isEqualTo("LBL A RCL 5");
        assertThat(load(CARDS, "#6-999")).isEqualTo("LBL A RCL 5 / RTN");
        assertThat(mnemonics(new ProgramReader().read("page", CARDS.getBytes(UTF_8), 2, 4)))
                .isEqualTo("LBL A STO 5 RTN");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <html><pre>⏎LBL A⏎x&lt;&gt;y⏎RTN⏎LBL A⏎+⏎</pre>   | #2-4 | LBL A x<>y RTN
            model: hp29c⏎LBL 1⏎RTN⏎LBL 2⏎RTN                   | #4-5 | LBL 2 RTN
            002: 43 =053⏎003: 30 =036⏎004: 42 =052             | #1-2 | LBL A
            """)
    void theRestOfTheFileStillTellsHowToReadThem(String text, String part, String steps) {
        assertThat(load(text, part)).isEqualTo(steps);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '#9-2' | page: the first line, 9, comes after the last, 2
            '#20-30' | page: there is no line 20: the file has 9
            '#5-5' | page:5: no program found
            '#2-' | page#2-: no such file
            """)
    void linesThatHoldNoProgramAreRefused(String part, String message) {
        assertThatThrownBy(() -> load(CARDS, part)).hasMessageStartingWith(message);
    }

    @ParameterizedTest
    @CsvSource({"a.txt#2,a.txt", "a#1.txt#12-40,a#1.txt", "a#b,a#b", "a#0,a#0", "'#2','#2'"})
    void theFileIsNamedWithoutItsPart(String name, String file) {
        assertThat(Loader.fileOf(name)).isEqualTo(file);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                 | false
            model: hp29c⏎01 15 13 01 LBL 1 ; start             | false
            STEP KEYS⏎; doubles⏎01 LBL A⏎02 2⏎03 * twice       | false
            HP29⏎PROGRAM⏎LBL 1⏎END                             | false
            Doubles a number⏎LBL A⏎2⏎*⏎RTN                     | true
            Key this in: 01 LBL A 02 2 03 * 04 RTN             | true
            LBL A⏎RTN⏎END⏎LBL A⏎+⏎RTN                          | true
            LBL A⏎SQRRT⏎RTN                                    | true
            """)
    void aFileMayHoldMoreThanItsProgram(String text, boolean more) {
        assertThat(Loader.holdsMore(InputFile.ofText("page", text.replace("⏎", "\n")), ReadOptions.NONE))
                .isEqualTo(more);
    }
}
