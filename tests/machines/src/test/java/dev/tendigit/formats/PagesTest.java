package dev.tendigit.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Note;
import dev.tendigit.core.Program;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole pages in the shapes that people save, with instructions, examples and tables around the listing. */
final class PagesTest {
    private static byte[] page(String name) throws IOException {
        try (InputStream in = PagesTest.class.getResourceAsStream("/pages/" + name)) {
            return in.readAllBytes();
        }
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/pages/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void loadsAsIfKeyedIn(String file, String model, String keys, String noted) throws IOException {
        Calculator keyed = Calculator.of(model);
        keyed.press(":prgm CLEAR PRGM " + keys);

        Program read = new ProgramReader().read(file, page(file));

        assertThat(read.model().id()).isEqualTo(model);
        assertThat(read.instructions())
                .filteredOn(step -> !step.mnemonic().equals("NOP"))
                .isEqualTo(keyed.program().instructions());
        assertThat(read.notes().stream().map(Note::line).map(String::valueOf).collect(Collectors.joining(", ")))
                .isEqualTo(noted == null ? "" : noted);
    }

    @ParameterizedTest
    @CsvSource({"other-model.txt, for the HP-15C", "index.txt, no program found"})
    void saysWhyThereIsNothingToLoad(String file, String cause) {
        assertThatThrownBy(() -> new ProgramReader().read(file, page(file))).hasMessageContaining(cause);
    }

    @Test
    void strictRefusesWithEveryNote() {
        String file = "constants-and-results.txt";
        assertThatThrownBy(() -> new ProgramReader().strict().read(file, page(file)))
                .hasMessageContainingAll(file + ":3: ", file + ":4: ");
    }
}
