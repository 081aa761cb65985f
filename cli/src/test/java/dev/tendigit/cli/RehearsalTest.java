package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.plugin.event.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The class cache is made only if every command of its rehearsal succeeds. */
final class RehearsalTest extends Shell {
    @ParameterizedTest
    @ValueSource(strings = {"run.txt", "script.txt", "test.txt"})
    void everyCommandSucceeds(String commands) throws IOException {
        try (Stream<Path> files = Files.list(ROOT.resolve("cli/src/dist/libexec/rehearsal"))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
        assertThat(read(commands).lines()).isNotEmpty().allSatisfy(command -> {
            Result result = tendigit(command.split(" "));
            assertThat(result.status()).as("%s: %s", command, result.err()).isZero();
        });
    }
}
