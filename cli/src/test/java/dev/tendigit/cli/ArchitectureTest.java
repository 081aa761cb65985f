package dev.tendigit.cli;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noMethods;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.core.importer.Location;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@AnalyzeClasses(packages = "dev.tendigit", importOptions = ArchitectureTest.Product.class)
final class ArchitectureTest {
    static final class Product implements ImportOption {
        @Override
        public boolean includes(Location location) {
            return !location.contains("/test-classes/");
        }
    }

    @ArchTest
    static final ArchRule MODULES_DEPEND_ONE_WAY = layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .layer("core")
            .definedBy("dev.tendigit.core..")
            .layer("formats")
            .definedBy("dev.tendigit.formats..")
            .layer("compiler")
            .definedBy("dev.tendigit.compiler..")
            .layer("hp29c")
            .definedBy("dev.tendigit.hp29c..")
            .layer("hp65")
            .definedBy("dev.tendigit.hp65..")
            .layer("games")
            .definedBy("dev.tendigit.games..")
            .layer("workshop")
            .definedBy("dev.tendigit.workshop..")
            .layer("features")
            .definedBy("dev.tendigit.features..")
            .layer("script")
            .definedBy("dev.tendigit.script..")
            .layer("cli")
            .definedBy("dev.tendigit.cli..")
            .whereLayer("core")
            .mayNotAccessAnyLayer()
            .whereLayer("formats")
            .mayOnlyAccessLayers("core")
            .whereLayer("compiler")
            .mayOnlyAccessLayers("core")
            .whereLayer("hp29c")
            .mayOnlyAccessLayers("core", "formats")
            .whereLayer("hp65")
            .mayOnlyAccessLayers("core", "formats")
            .whereLayer("games")
            .mayOnlyAccessLayers("core", "formats")
            .whereLayer("workshop")
            .mayOnlyAccessLayers("core", "formats")
            .whereLayer("features")
            .mayOnlyAccessLayers("core", "formats", "games", "workshop")
            .whereLayer("script")
            .mayOnlyAccessLayers("core", "formats", "games", "workshop", "features")
            .whereLayer("cli")
            .mayOnlyAccessLayers("script", "core", "formats", "games", "workshop", "features");

    @ArchTest
    static final ArchRule THE_JAVA_LIBRARIES_NEED_NO_OTHER = classes()
            .that()
            .resideOutsideOfPackages("..formats..", "..compiler..", "..features..", "..script..", "..cli..")
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage("dev.tendigit..", "java..", "javax.xml.stream", "org.jspecify..");

    @ArchTest
    static final ArchRule FILES_COME_THROUGH_STORAGE = noClasses()
            .that()
            .resideOutsideOfPackages("..features..", "..script..", "..cli..")
            .should()
            .dependOnClassesThat()
            .haveNameMatching("java\\.(nio\\.file\\..*|io\\.File.*)");

    @ArchTest
    static final ArchRule ONLY_THE_CONSOLE_PRINTS = NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;

    @ArchTest
    static final ArchRule NOTHING_OPENS_A_CONNECTION =
            noClasses().should().dependOnClassesThat().haveNameMatching("java\\.net\\.(?!URI$).*");

    @ArchTest
    static final ArchRule NO_RESULT_COMES_FROM_BIG_DECIMAL = noClasses()
            .that()
            .resideInAnyPackage("..arithmetic", "..number", "..operation", "..compiler..")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("java.math");

    @ArchTest
    static final ArchRule THE_PUBLIC_SURFACE_RETURNS_NOTHING_INTERNAL = noMethods()
            .that()
            .arePublic()
            .and()
            .areDeclaredInClassesThat()
            .resideOutsideOfPackages("..internal..", "..spi..")
            .and()
            .areDeclaredInClassesThat()
            .arePublic()
            .should()
            .haveRawReturnType(resideInAPackage("..internal.."));

    @Test
    void coreNamesNoModel() throws IOException {
        try (Stream<Path> files = Files.walk(Shell.ROOT.resolve("core/src/main"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file).replaceAll("(?s)/\\*\\*.*?\\*/", ""))
                        .as(file.toString())
                        .doesNotContainPattern("(?i)hp-?(29|65)");
            }
        }
    }
}
