package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every file in {@code examples} is run. The scripts and features check their own results. */
final class ExamplesTest extends Shell {
    static Stream<Path> examples() throws IOException {
        try (Stream<Path> files = Files.walk(EXAMPLES)) {
            return files.filter(Files::isRegularFile).sorted().toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void runs(Path file) {
        String name = file.toString();

        Result result = name.endsWith(".js")
                ? tendigit("script", name)
                : name.endsWith(".feature") ? tendigit("test", name) : tendigit("run", "-p", name, "12 ENTER 18 GSB 0");

        assertThat(result.err()).isEmpty();
        assertThat(result.status()).isZero();
        assertThat(result.out().isEmpty())
                .as("only a module is silent")
                .isEqualTo(file.getParent().endsWith("lib"));
    }
}
