package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every file in {@code examples} is run. The scripts and features check their own results. */
final class ExamplesTest extends Shell {
    private static final Path FROM_NODE = EXAMPLES.resolve("from-node.mjs");

    private static final Path PROJECT = EXAMPLES.resolve("root");

    /** Maven runs {@code junit} as a module, and {@code .ci/types} reads the TypeScript settings. */
    private static final List<Path> RUN_ELSEWHERE =
            List.of(FROM_NODE, PROJECT, EXAMPLES.resolve("junit"), EXAMPLES.resolve("tsconfig.json"));

    static Stream<Path> examples() throws IOException {
        try (Stream<Path> files = Files.walk(EXAMPLES)) {
            return files
                    .filter(file ->
                            Files.isRegularFile(file) && RUN_ELSEWHERE.stream().noneMatch(file::startsWith))
                    .sorted()
                    .toList()
                    .stream();
        }
    }

    /** The fixed point of the cosine is Dottie's number, 0.73908513. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void nodeDrivesACalculator() throws IOException {
        assumeFalse(output("command -v node").isEmpty());
        assertThat(output("node '" + FROM_NODE + "'"))
                .startsWith("cos x = x at 0.7390851\n")
                .contains("unknown key \"cso\"");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theProjectPassesWithFullCoverageAndFailsWithAStepMore() throws IOException {
        assertThat(output("cp -R '" + PROJECT + "' . && sh root/test.sh; echo $?"))
                .contains(" 0 failed", "root.rpn: 100% covered")
                .endsWith("\n0\n");
        assertThat(output("echo CHS >> root/root.rpn; sh root/test.sh; echo $?"))
                .contains(" 0 failed", "(CHS) never ran")
                .endsWith("\n1\n");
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
