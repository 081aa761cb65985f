package dev.tendigit.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.program.Listing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Other emulators' files for the HP-25. */
final class Hp25FilesTest {
    @Test
    void x11CalcBothWays() {
        List<String> words = new ArrayList<>(Collections.nCopies(16, "0".repeat(14)));
        words.set(1, "95000000000001");
        words.set(2, "90000000000000");
        words.set(8, "02000000000000");
        words.set(9, "540bf8c4f31be0");
        String file = words.stream()
                .map(word -> word.replaceAll("\\w", "0$0,") + "\n")
                .collect(Collectors.joining());

        Listing read = new Folder().with("a.dat", file).load("a.dat");

        assertThat(read.model().id()).isEqualTo("hp25");
        assertThat(read.instructions())
                .extracting(Instruction::mnemonic)
                .containsExactly("FIX 4", "RCL 0", "EEX", "4", "/", "RCL 1", "x<0");
        assertThat(read.preset().registers())
                .containsEntry(1, Decimal.parse("-50"))
                .containsEntry(2, Decimal.MINUS_ZERO);
        assertThat(read.preset().stack()).isEqualTo(Map.of(StackRegister.LAST_X, Decimal.parse("2")));
        assertThat(new String(ProgramWriter.write(read, "x11-calc"), US_ASCII)).isEqualTo(file);
    }

    @ParameterizedTest
    @CsvSource({"HP25,hp25", "HP29,hp29c", "'',hp29c"})
    void panamatiksFirstLineTellsTheModel(String first, String model) {
        Folder folder = new Folder().with("a.hp25", first + "\nPROGRAM\n+\nGTO 07\nEND\n");

        assertThat(folder.load("a.hp25").model().id()).isEqualTo(model);
    }

    @ParameterizedTest
    @CsvSource({"LBL 1⏎+⏎GSB 2,hp29c", "+⏎x<y⏎GTO 01,hp25"})
    void theExtensionIsOnlyAHint(String steps, String model) {
        assertThat(new Folder()
                        .with("a.25", steps.replace('⏎', '\n'))
                        .load("a.25")
                        .model()
                        .id())
                .isEqualTo(model);
    }
}
