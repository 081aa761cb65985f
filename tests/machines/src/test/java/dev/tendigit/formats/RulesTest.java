package dev.tendigit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.program.Listing;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each of the page reader's rules, on the smallest page that needs it. {@code rules.txt} has the pages. */
final class RulesTest {
    static Stream<Arguments> rules() throws IOException {
        try (InputStream in = RulesTest.class.getResourceAsStream("/rules.txt")) {
            return Arrays.stream(new String(in.readAllBytes(), UTF_8).split("\\R\\R"))
                    .skip(1)
                    .map(rule -> arguments(rule.lines().toArray()));
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("rules")
    void holds(String rule, String page, String outcome) {
        String part = page.matches("#\\d.*") ? page.substring(0, page.indexOf(' ')) : "";
        Folder folder = new Folder()
                .with(
                        "page",
                        page.substring(part.length()).strip().replace('⏎', '\n').replace('⇥', '\t'));

        if (outcome.startsWith("refused: ")) {
            assertThatThrownBy(() -> folder.load("page" + part), rule)
                    .isInstanceOf(InputException.class)
                    .hasMessageContainingAll(
                            outcome.substring("refused: ".length()).split(" & ", -1));
        } else {
            Listing read = folder.load("page" + part);
            assertThat(outcomeOf(read)).as("%s %s", rule, read.notes()).isEqualTo(outcome);
        }
    }

    private static String outcomeOf(Listing read) {
        return Stream.of(
                        Stream.of(read.model().id()),
                        read.instructions().stream().map(Instruction::mnemonic),
                        read.notes().stream().map(note -> "@" + note.line()).distinct())
                .flatMap(words -> words)
                .collect(Collectors.joining(" "));
    }
}
