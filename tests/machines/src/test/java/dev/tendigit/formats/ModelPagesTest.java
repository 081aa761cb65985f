package dev.tendigit.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Program;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Pages for the HP-67, HP-97 and HP-25, and for calculators that only look like them. The displays are the firmware's. */
final class ModelPagesTest {
    private static Program read(String file) throws IOException {
        try (InputStream in = ModelPagesTest.class.getResourceAsStream("/models/" + file)) {
            return new ProgramReader().read(file, in.readAllBytes());
        }
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/models/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void givesItsOutcome(String file, String model, String steps, String keys, String display, String says)
            throws IOException {
        if (model.equals("refused")) {
            assertThatThrownBy(() -> read(file)).hasMessageContaining(says);
            return;
        }
        Program program = read(file);
        Calculator calculator = program.model().newCalculator();
        calculator.load(program);
        calculator.press(keys);

        assertThat(program.model().id()).isEqualTo(model);
        assertThat(program.instructions()).extracting(Instruction::keycodes).containsExactly(steps.split("\\|", -1));
        assertThat(calculator.display()).isEqualTo(display);
    }
}
