package dev.tendigit.hp25;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The examples and the instruction table of the specification. */
final class SpecificationTest {
    private static final Pattern EXAMPLE = Pattern.compile("`([^`]+)`\\s+→\\s+`([^`]+)`");

    static List<Arguments> examples() throws IOException {
        String text = Files.readString(Path.of(System.getProperty("tendigit.root"), "docs/machines/hp25.md"));
        return EXAMPLE.matcher(text)
                .results()
                .map(example -> Arguments.of(example.group(1), example.group(2)))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleGivesItsDisplay(String keys, String display) {
        assertThat(Calculator.of("hp25").press(keys).display()).isEqualTo(display);
    }

    /** One from each range of section 2. */
    @Test
    void instructionsHaveTheirBytesKeycodesAndKeys() {
        assertThat(Model.named("hp25").instructions())
                .hasSize(194)
                .contains(
                        new Instruction(0x00, "13 00", "GTO 0 0", "GTO 00"),
                        new Instruction(0x49, "13 49", "GTO 4 9", "GTO 49"),
                        new Instruction(0x63, "14 12 03", "f BST 3", "SCI 3"),
                        new Instruction(0x7B, "24 07", "RCL 7", "RCL 7"),
                        new Instruction(0x2E, "23 61 02", "STO * 2", "STO * 2"),
                        new Instruction(0xA9, "14 09", "f 9", "->R"),
                        new Instruction(0xB3, "15 03", "g 3", "ABS"),
                        new Instruction(0xC5, "05", "5", "5"),
                        new Instruction(0xD1, "14 51", "f +", "x>=y"),
                        new Instruction(0xEB, "15 22", "g RDN", "1/x"),
                        new Instruction(0xF6, "31", "ENTER", "ENTER"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 /                     | ' Error'
            9e99 STO 1 STO + 1      | ' OF'
            :prgm GTO 1             | '       13  1'
            :prgm STO / 7           | '01  23 71 07'
            """)
    void theDisplayHasEveryBlankInItsPosition(String keys, String panel) {
        Calculator calculator = Calculator.of("hp25");
        calculator.press(keys);

        assertThat(calculator.panel()).isEqualTo(panel);
    }
}
