package dev.tendigit.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A third model changes nothing for the other two: each command prints the same with the toy and without it. */
final class OtherModelsTest {
    private static BiFunction<Path, List<String>, String> shipped;

    @TempDir
    Path folder;

    @BeforeAll
    static void loadASecondCopy() throws IOException, ReflectiveOperationException {
        shipped = CommandLine.withoutTheToy();
    }

    @Test
    void onlyOneCopyHasTheToy() {
        List<String> command = List.of("run", "-m", "elf1", "2 CUBE");

        assertThat(new CommandLine().apply(folder, command)).isEqualTo("8\n");
        assertThat(shipped.apply(folder, command)).contains("unknown model");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run --json 2 ENTER 3 /",
                "run -m hp65 --json 4 A",
                "run --json -p primes 91 GSB 0",
                "run -m hp65 DSZ PAUSE",
                "run -m hp65 x=0",
                "run SINE",
                "codes",
                "list lander",
                "list missing",
                "check -m hp65 lander",
                "solve mastermind 1234"
            })
    void defaultsAndResults(String command) {
        assertSame(command.split(" ", -1));
    }

    /** The toy can read all or most of each. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "STO 0\nRCL 0\n*\nR/S",
                "STO 1\nRCL 1\n*\nR/S",
                "01 STO 0\n02 x=0\n03 PAUSE\n04 R/S",
                "STO 0\nPAUSE\nGTO i",
                "This is the\n2nd\ntry.\n\nLBL 1\nSTO 0\nRTN\n\nCube\n",
                "For the HP-65\n\nSTO 1\nRCL 1\n*\nR/S",
                "01  23 00\n02  24 00\n03  61\n04  74"
            })
    void listingsThatNameNoModel(String listing) throws IOException {
        Files.writeString(folder.resolve("page.txt"), listing + "\n");

        assertSame("list", "page.txt");
    }

    static Stream<Path> samples() throws IOException {
        try (Stream<Path> files = Files.walk(Product.ROOT.resolve("tests/machines/src/test/resources"))) {
            return files.filter(Files::isRegularFile).sorted().toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void everySampleOfTheReader(Path file) {
        assertSame("list", "--json", file.toString());
    }

    /** A message that offers a choice of models rightly offers one more. */
    private void assertSame(String... command) {
        assertThat(new CommandLine()
                        .apply(folder, List.of(command))
                        .replace(" or elf1", "")
                        .replace("elf1 or ", ""))
                .isEqualTo(shipped.apply(folder, List.of(command)));
    }
}
