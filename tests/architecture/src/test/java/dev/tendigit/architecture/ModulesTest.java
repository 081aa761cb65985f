package dev.tendigit.architecture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.module.FindException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleDescriptor.Provides;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The libraries on the module path. The product and all other tests run on the class path. */
final class ModulesTest {
    private static final String SERVICES = "META-INF/services/";
    private static final Map<String, ModuleReference> MODULES = new HashMap<>();

    @TempDir
    Path folder;

    static {
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            try {
                if (entry.matches(".*(/target/|jackson-core|jsoup|guessencoding|fastcsv|/asm/).*")) {
                    ModuleFinder.of(Path.of(entry))
                            .findAll()
                            .forEach(it -> MODULES.put(it.descriptor().name(), it));
                }
            } catch (FindException notAModule) {
                // A front end has no descriptor.
            }
        }
    }

    static List<String> libraries() {
        return List.of("core", "formats", "compiler", "hp25", "hp29c", "hp65", "hp67", "workshop", "games");
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void everyPackageIsExportedUnlessItIsInternal(String library) {
        List<String> offered = Product.CLASSES.stream()
                .filter(type -> Product.moduleOf(type).equals(library)
                        && !type.getSimpleName().equals("package-info"))
                .map(type -> type.getPackageName())
                .filter(name -> !name.contains(".internal"))
                .distinct()
                .toList();

        assertThat(MODULES.get("dev.tendigit." + library).descriptor().exports())
                .as("the exports in " + library + "/src/main/java/module-info.java")
                .allMatch(export -> !export.isQualified() || export.source().contains(".spi"))
                .map(Exports::source)
                .containsExactlyInAnyOrderElementsOf(offered);
    }

    @ParameterizedTest
    @MethodSource("libraries")
    void theModulePathAndTheClassPathFindTheSameServices(String library) throws IOException {
        ModuleReference module = MODULES.get("dev.tendigit." + library);
        Map<String, List<String>> listed = new HashMap<>();
        try (ModuleReader reader = module.open()) {
            for (String name :
                    reader.list().filter(it -> it.matches(SERVICES + ".+")).toList()) {
                String lines = new String(reader.open(name).orElseThrow().readAllBytes(), UTF_8);
                listed.put(name.substring(SERVICES.length()), lines.lines().toList());
            }
        }

        assertThat(module.descriptor().provides().stream().collect(toMap(Provides::service, Provides::providers)))
                .isEqualTo(listed);
        assertThat(libraries().stream()
                        .map(each -> MODULES.get("dev.tendigit." + each).descriptor())
                        .map(ModuleDescriptor::uses)
                        .flatMap(uses -> uses.stream()))
                .containsAll(listed.keySet());
    }

    /** The path has {@code hp29c} and what it depends on, and the user requires nothing else. */
    @Test
    void aUsersModuleGetsEveryFormatAndTheCompilerFromOneModel() throws IOException {
        String path = pathOf(List.of("core", "formats", "compiler", "hp29c"));
        Path log = folder.resolve("loaded.log");

        assertThat(tool(
                        "java",
                        "-Xlog:class+load:file=" + log,
                        "-p",
                        withCompiled("one-model", path),
                        "-m",
                        "user/user.Main"))
                .isEqualToIgnoringNewLines("""
                        [HP-29C]
                        primes came back from html
                        primes came back from x11-calc
                        9800070000.
                        true
                        """);
        assertThat(Files.readAllLines(log).stream().filter(line -> line.contains("GeneratedCodeOfProgram/")))
                .as("the class of the compiled program")
                .hasSize(1);
    }

    @Test
    void theManualsNamesWorkOnTheModulePathAndTheClassPath() throws IOException {
        String path = withCompiled("workshop-and-games", pathOf(libraries()));

        assertThat(List.of(tool("java", "-p", path, "-m", "user/user.Main"), tool("java", "-cp", path, "user.Main")))
                .allSatisfy(printed -> assertThat(printed).isEqualToIgnoringNewLines("""
                        notes: 0
                        findings: 0
                        squared once: 1
                        never ran: []
                        square: 1.00
                        square: 4.00
                        square: 9.00
                        plot: true
                        removed: true
                        differences: 0
                        ported: 144.00
                        won: 4
                        score: 2
                        refused: true
                        """));
    }

    /** These libraries of ours, and those of others that they need. */
    private static String pathOf(List<String> libraries) {
        return Stream.concat(
                        libraries.stream().map("dev.tendigit."::concat),
                        Stream.of(
                                "com.fasterxml.jackson.core",
                                "org.jsoup",
                                "org.objectweb.asm",
                                "guessencoding",
                                "de.siegmar.fastcsv"))
                .map(name -> Path.of(MODULES.get(name).location().orElseThrow()).toString())
                .collect(joining(File.pathSeparator));
    }

    /** Compiles a user's module from the resources, and adds it to the path. */
    private String withCompiled(String name, String path) throws IOException {
        String classes = folder.resolve("classes").toString();
        String user = "src/test/resources/" + name;
        assertThat(tool("javac", "-p", path, "-d", classes, user + "/module-info.java", user + "/user/Main.java"))
                .isEmpty();
        return path + File.pathSeparator + classes;
    }

    private static String tool(String... command) throws IOException {
        command[0] = Path.of(System.getProperty("java.home"), "bin", command[0]).toString();
        ProcessBuilder process = new ProcessBuilder(command).redirectErrorStream(true);
        process.environment().keySet().removeIf(name -> name.matches(".*JAVA.*_OPTIONS"));
        return new String(process.start().getInputStream().readAllBytes(), UTF_8);
    }
}
