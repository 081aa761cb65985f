package dev.tendigit.hp65;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Calculator;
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

/** The instruction table against sections 3 and 13 of the specification. */
final class SpecificationTest {
    private static final Pattern ROW = Pattern.compile("\\| (\\d+) \\| [0-7]{2} \\| ([\\d ]+) \\| `([^`]+)`");

    @Test
    void everyCodeHasItsKeycodesAndKeys() throws IOException {
        String text = Files.readString(Path.of(System.getProperty("tendigit.root"), "docs/machines/hp65-behaviour.md"));
        List<String> listed = ROW.matcher(text)
                .results()
                .map(row -> row.group(1) + "|" + row.group(2) + "|" + row.group(3))
                .toList();

        assertThat(Model.named("hp65").instructions())
                .extracting(step -> step.code() + "|" + step.keycodes() + "|" + step.keys())
                .hasSize(59)
                .containsExactlyInAnyOrderElementsOf(listed);
    }

    /** Each program ends on an R/S, which takes 28 ms. */
    @ParameterizedTest
    @CsvSource({
        "DEG, SIN, 800",
        "GRD, COS, 800",
        "RAD, SIN, 663",
        "RAD, ACOS, 663",
        "RAD, ATAN, 428",
        "RAD, ->P, 743",
        "RAD, ->R, 743",
        "RAD, ->D.MS, 97",
        "DEG, 1 . 5 EEX 2, 185",
        "DEG, x!=y NOP NOP, 40",
        "10, n!, 180"
    })
    void stepsTakeTheirTime(String before, String program, double millis) {
        Calculator calculator = Calculator.of("hp65");
        calculator.press(before + " :prgm CLEAR PRGM " + program + " R/S :run RTN");

        assertThat(calculator.press("R/S").seconds() * 1000).isCloseTo(millis + 28, Offset.offset(1e-6));
    }
}
