package dev.tendigit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Model;
import dev.tendigit.core.Program;
import dev.tendigit.core.spi.model.MachineModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The programs that come with Tendigit are what their sources assemble to. */
final class BundledSourcesTest {
    private static final Path ROOT = Path.of(System.getProperty("tendigit.root"));

    @ParameterizedTest
    @CsvFileSource(resources = "/version-1/bundled-steps.tsv", delimiter = '\t')
    void aSourceGivesTheListingThatShipsAndTheStepsOfRelease1(String id, String name, String keycodes)
            throws IOException {
        Model model = Model.named(id);
        String file = name + MachineModel.of(model).extension();
        Path home = Stream.of(id, "games")
                .map(ROOT::resolve)
                .filter(module -> Files.exists(module.resolve("src/main/rpn/" + file + ".rpn")))
                .findFirst()
                .orElseThrow();

        Program source = read(home.resolve("src/main/rpn/" + file + ".rpn"), model);

        assertThat(source.instructions()).map(Instruction::keycodes).containsExactly(keycodes.split(", ", -1));
        assertThat(home.resolve("src/main/resources/dev/tendigit/" + home.getFileName() + "/internal/" + file))
                .hasContent(source.toListing());
    }

    @ParameterizedTest
    @CsvSource({
        "hp25, hp25, primes.25",
        "hp25, hp25, lander.25",
        "hp67, hp67, primes.67",
        "hp67, hp67, lander.67",
        "hp67, games, mastermind.67"
    })
    void aLaterSourceGivesTheListingThatShips(String id, String module, String file) throws IOException {
        Program source = read(ROOT.resolve(module + "/src/main/rpn/" + file + ".rpn"), Model.named(id));

        assertThat(ROOT.resolve(module + "/src/main/resources/dev/tendigit/" + module + "/internal/" + file))
                .hasContent(source.toListing());
    }

    @ParameterizedTest
    @ValueSource(strings = {"gcd", "digit-sum"})
    void anExampleHasTheStepsOfItsListing(String name) throws IOException {
        Model model = Model.named("hp29c");

        assertThat(read(ROOT.resolve("examples/" + name + ".rpn"), model).instructions())
                .isEqualTo(
                        read(ROOT.resolve("examples/" + name + ".29c"), model).instructions());
    }

    private static Program read(Path file, Model model) throws IOException {
        Calculator calculator = model.newCalculator();
        calculator.loadText(Files.readString(file));
        return calculator.program();
    }
}
