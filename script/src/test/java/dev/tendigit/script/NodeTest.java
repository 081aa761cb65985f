package dev.tendigit.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.features.spi.gherkin.ScenarioResult;
import dev.tendigit.script.spi.Script;
import dev.tendigit.session.spi.files.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected files were printed by Node 20 and Cucumber.js 11. {@code .ci/node} checks that they still print them. */
final class NodeTest {
    private static final Path RESOURCES = Host.ROOT.resolve("script/src/test/resources");

    private final StringBuilder printed = new StringBuilder();

    @ParameterizedTest
    @ValueSource(strings = {"assert", "console"})
    void aScriptPrintsWhatNodeDoes(String table) throws IOException {
        Path folder = RESOURCES.resolve("node");
        Script script = new Script(
                folder,
                List.of(),
                new Script.Permissions(new Disk(folder), List.of(), List.of(), 0),
                new Host.Recorder(printed, printed));

        assertThat(script.run(table + ".mjs", Files.readString(folder.resolve(table + ".mjs")))
                        .message())
                .isEmpty();
        assertThat(printed.toString().lines())
                .containsExactlyElementsOf(Files.readAllLines(folder.resolve(table + ".txt")));
    }

    @Test
    void aProjectRunsAsUnderCucumberJs() throws IOException {
        Path folder = RESOURCES.resolve("cucumber");

        List<String> verdicts =
                Host.runProject(folder, printed).stream().map(NodeTest::verdict).toList();

        assertThat(printed.toString().lines().filter(line -> line.startsWith("|")))
                .containsExactlyElementsOf(Files.readAllLines(folder.resolve("log.txt")));
        assertThat(verdicts).containsExactlyElementsOf(Files.readAllLines(folder.resolve("verdicts.txt")));
    }

    private static String verdict(ScenarioResult scenario) {
        return scenario.entries().stream()
                .filter(entry -> entry.hook() == null)
                .map(entry -> entry.result().status().name())
                .collect(Collectors.joining(" ", scenario.name() + ": ", ""));
    }
}
