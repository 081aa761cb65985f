package dev.tendigit.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the modules above the models to the API: no other's internals, no circles, no downcasts, no model by name. */
final class FrontEndsTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("dev.tendigit");

    /** What works the games' own programs, and the list of the built-in recordings. */
    private static final String MAY_NAME_MODELS =
            "(Codemaker|Hp29cBox|Answerers|(Blackbox|Mastermind)Case|Recording)\\.java";

    @ParameterizedTest
    @ValueSource(strings = {"games", "features", "script", "cli"})
    void keepsToTheApi(String module) throws IOException {
        String top = "dev.tendigit." + module;
        noClasses()
                .that()
                .resideInAPackage(top + "..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev\\.tendigit\\.(?!" + module + "\\.)\\w+\\.internal\\..*")
                .check(PRODUCT);
        slices().matching("dev.tendigit.(" + module + ").(**)")
                .should()
                .beFreeOfCycles()
                .check(PRODUCT);

        try (Stream<Path> files = Files.walk(Shell.ROOT.resolve(module + "/src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String code = Files.readString(file);
                assertThat(code)
                        .as(file.toString())
                        .doesNotContainPattern("\\((Driver|MachineModel|Emulation|Listing|MachineState)\\) ");
                if (!file.getFileName().toString().matches(MAY_NAME_MODELS)) {
                    // Help may give a model as an example, but no code may choose one.
                    assertThat(code).as(file.toString()).doesNotContainPattern("(?i)\"hp-?(29c|65)\"");
                }
            }
        }
    }
}
