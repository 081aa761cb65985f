package dev.tendigit.hp29c;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The instruction table against sections 4 and 12 of the specification. */
final class SpecificationTest {
    private static final Pattern ROW =
            Pattern.compile("\\| ([0-9A-F]{2}) \\| ([\\d ]+) \\| `([^`]+)` \\| ([^|]+) (?=\\|)");

    @Test
    void everyInstructionListedSinglyHasItsByteKeycodesAndKeys() throws IOException {
        String text =
                Files.readString(Path.of(System.getProperty("tendigit.root"), "docs/machines/hp29c-behaviour.md"));
        List<Instruction> listed = ROW.matcher(text)
                .results()
                .map(row -> new Instruction(
                        Integer.parseInt(row.group(1), 16),
                        row.group(2),
                        row.group(3),
                        row.group(4).replace("point", ".")))
                .toList();

        // The rest are listed as ranges: seven of ten instructions, and six of sixteen.
        assertThat(listed).hasSize(232 - 70 - 96);
        assertThat(Model.named("hp29c").instructions()).hasSize(232).containsAll(listed);
    }

    /** Each program ends on the R/S of unused memory, which takes 30 ms. */
    @ParameterizedTest
    @CsvSource({
        "DEG, SIN, 1000",
        "RAD, SIN, 785",
        "RAD, ATAN, 550",
        "DEG, STO + i, 72",
        "DEG, GTO 1 CLX R/S LBL 1, 88.1",
        "DEG, x>0 SIN, 30",
        "DEG, 96 CHS STO 0 GTO i, 291"
    })
    void stepsTakeTheirTime(String mode, String program, double millis) {
        Calculator calculator = Calculator.of("hp29c");
        calculator.press(mode + " :prgm " + program + " :run RTN");

        assertThat(calculator.press("R/S").seconds() * 1000).isCloseTo(millis + 30, Offset.offset(1e-6));
    }
}
