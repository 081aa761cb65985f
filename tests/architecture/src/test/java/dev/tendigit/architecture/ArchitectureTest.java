package dev.tendigit.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static dev.tendigit.architecture.Product.CLASSES;
import static dev.tendigit.architecture.Product.moduleOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import dev.tendigit.core.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The shape of the whole product. A new package or model needs no edit here; any other new module needs its layer. */
final class ArchitectureTest {
    private static final Set<String> MODELS = CLASSES.stream()
            .filter(type -> type.isAssignableTo(Model.class))
            .map(Product::moduleOf)
            .filter(module -> !module.equals("core"))
            .collect(Collectors.toSet());

    /** A module may use those in earlier layers. */
    private static final List<Set<String>> LAYERS = List.of(
            Set.of("core"),
            Set.of("formats", "compiler"),
            MODELS,
            Set.of("workshop", "games"),
            Set.of("session"),
            Set.of("features"),
            Set.of("script"),
            Set.of("cli"));

    private static final String[] FRONT_ENDS = {"*.*.session..", "*.*.features..", "*.*.script..", "*.*.cli.."};

    /** What works the games' own programs, and the list of the built-in recordings. */
    private static final String MAY_CHOOSE_A_MODEL =
            "(Codemaker|Hp29cBlackbox|Opponents|(Blackbox|Mastermind)Case|Recording)\\.java";

    private static int layerOf(String module) {
        for (int layer = 0; layer < LAYERS.size(); layer++) {
            if (LAYERS.get(layer).contains(module)) {
                return layer;
            }
        }
        throw new AssertionError("the module " + module + " has no layer");
    }

    @Test
    void modulesDependOneWay() {
        assertNoUse((user, used) -> !moduleOf(used).isEmpty() && layerOf(moduleOf(used)) >= layerOf(moduleOf(user)));
    }

    @Test
    void packagesFormNoCircle() {
        slices().matching("dev.tendigit.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void nobodyReachesIntoAnotherModulesInternals() {
        assertNoUse((user, used) -> used.getName().matches("dev\\.tendigit\\..*\\.internal\\..*"));
    }

    @Test
    void coreTheModelsAndTheGamesUseNoLibrary() {
        assertNoUse((user, used) -> (moduleOf(user).matches("core|games") || MODELS.contains(moduleOf(user)))
                && !used.isPrimitive()
                && !used.getName().matches("(dev\\.tendigit|javax?|org\\.jspecify)\\..*"));
    }

    /** The two exceptions are the console of {@code Main}, and what Cucumber hands to the steps. */
    @Test
    void theApiShowsNoInternalOrSpiType() {
        assertThat(Signatures.withUnpromisedTypes(Product.api()))
                .filteredOn(line -> !line.matches("cli\\.Main: static int execute.*|features\\.steps\\.\\w+: new\\(.*"))
                .isEmpty();
    }

    /** Help and comments may give a model as an example, but no code may choose one. Core does not even do that. */
    @Test
    void nothingElseNamesAModel() throws IOException {
        String any = MODELS.stream().map(id -> id.replaceFirst("\\d", "-?$0")).collect(Collectors.joining("|"));
        Pattern quoted = Pattern.compile("(?i)([\"'])(" + any + ")(\\1|-\\w+\\.)");
        Pattern bare = Pattern.compile("(?i)" + any);
        Pattern constructor = Pattern.compile("(" + String.join("|", MODELS) + "): \\(\\) => calculator\\(\"\\1\"\\)");
        List<String> found = new ArrayList<>();
        for (String module : LAYERS.stream().flatMap(Set::stream).toList()) {
            for (Path file : sourcesOf(module)) {
                if (!MODELS.contains(module) && !file.getFileName().toString().matches(MAY_CHOOSE_A_MODEL)) {
                    String code = Files.readString(file).replaceAll("(?s)/\\*\\*.*?\\*/|\"\"\".*?\"\"\"", "");
                    (module.equals("core") ? bare : quoted)
                            .matcher(constructor.matcher(code).replaceAll(""))
                            .results()
                            .forEach(name -> found.add(file + ": " + name.group()));
                }
            }
        }
        assertThat(found).isEmpty();
        assertNoUse((user, used) -> MODELS.contains(moduleOf(used)));
    }

    /**
     * A public interface cannot name its implementation, which lies in a package above it. So each implementation has
     * one method, {@code of}, that takes the interface in. Nothing else casts.
     */
    @Test
    void onlyAnImplementationNarrowsItsInterface() throws IOException {
        Pattern cast =
                Pattern.compile("\\((Driver|MachineModel|Listing)\\) \\w|instanceof (Driver|MachineModel|Listing)\\b");
        List<String> found = new ArrayList<>();
        for (String module : LAYERS.stream().flatMap(Set::stream).toList()) {
            for (Path file : sourcesOf(module)) {
                cast.matcher(Files.readString(file))
                        .results()
                        .forEach(at -> found.add(file.getFileName().toString()));
            }
        }
        assertThat(found).containsExactlyInAnyOrder("Driver.java", "MachineModel.java", "Listing.java");
    }

    @Test
    void aModelIsItsPublicInterfaceAndOneBaseClass() {
        assertThat(CLASSES.stream()
                        .filter(type -> type.isAssignableTo(Model.class) && !MODELS.contains(moduleOf(type))))
                .map(JavaClass::getSimpleName)
                .containsExactlyInAnyOrder("Model", "MachineModel");
    }

    @Test
    void theLibrariesReachFilesOnlyThroughStorage() {
        noClasses()
                .that()
                .resideOutsideOfPackages(FRONT_ENDS)
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(nio\\.file\\..*|io\\.File.*)")
                .check(CLASSES);
    }

    /** The build's own steps and the class cache, which are in {@code cli}, touch no file of the user's. */
    @Test
    void onlyTheSessionOpensFiles() {
        assertNoCall(
                caller -> !moduleOf(caller).equals("session")
                        && !caller.getSimpleName().matches("Manual|Notices|ClassCache|Rehearsal"),
                "java\\.nio\\.(file\\.Files\\.(new|read(All|String)|lines|write|create|delete|move|copy|list|walk)|channels\\.FileChannel\\.).*");
    }

    @Test
    void frontEndsLoadSaveAndBoundACalculatorOnlyThroughTheSession() {
        assertNoCall(
                caller -> moduleOf(caller).matches("features|script|cli")
                        && !caller.getPackageName().endsWith(".recordings"),
                ".*\\.(Loader(Codec)?\\..*|Driver\\.(switchOn|parse|load|loadText|annotate|apply|twin|set(Codec|Observer|Max\\w+))\\(.*)");
    }

    @Test
    void noLibraryNamesAFlag() throws IOException {
        List<Path> naming = new ArrayList<>();
        for (String module : LAYERS.subList(0, layerOf("features")).stream()
                .flatMap(Set::stream)
                .toList()) {
            for (Path file : sourcesOf(module)) {
                if (Pattern.compile("\"[^\"\\n]*(?<![-\\w])--[a-z]{2}")
                        .matcher(Files.readString(file))
                        .find()) {
                    naming.add(file);
                }
            }
        }
        assertThat(naming).isEmpty();
    }

    @Test
    void onlyTheConsolePrints() {
        NO_CLASSES_SHOULD_ACCESS_STANDARD_STREAMS.check(CLASSES);
    }

    @Test
    void nothingOpensAConnection() {
        assertNoUse((user, used) -> used.getName().matches("java\\.net\\.(?!URI$).*"));
    }

    @Test
    void noResultComesFromBigDecimal() {
        assertNoUse((user, used) -> used.getPackageName().equals("java.math")
                && user.getPackageName().matches(".*\\.(arithmetic|math\\..*|number|operation|compiler\\..*)"));
    }

    private static void assertNoCall(Predicate<JavaClass> isCaller, String forbidden) {
        assertThat(CLASSES.stream()
                        .filter(isCaller)
                        .flatMap(caller -> caller.getCodeUnitAccessesFromSelf().stream())
                        .filter(call -> call.getTarget().getFullName().matches(forbidden))
                        .map(call -> call.getDescription()))
                .isEmpty();
    }

    /** Looks at each use that a class makes of one outside its module. */
    private static void assertNoUse(BiPredicate<JavaClass, JavaClass> isForbidden) {
        List<String> breaches = new ArrayList<>();
        for (JavaClass user : CLASSES) {
            for (Dependency use : user.getDirectDependenciesFromSelf()) {
                JavaClass used = use.getTargetClass().getBaseComponentType();
                if (!moduleOf(used).equals(moduleOf(user)) && isForbidden.test(user, used)) {
                    breaches.add(use.getDescription());
                }
            }
        }
        assertThat(breaches).isEmpty();
    }

    private static List<Path> sourcesOf(String module) throws IOException {
        try (Stream<Path> files = Files.walk(Product.ROOT.resolve(module + "/src/main"))) {
            return files.filter(file -> file.toString().matches(".*\\.(java|js)"))
                    .toList();
        }
    }
}
