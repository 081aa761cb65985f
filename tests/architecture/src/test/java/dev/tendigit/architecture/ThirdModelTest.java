package dev.tendigit.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A model that only this module's tests register works through every front end. */
final class ThirdModelTest {
    /** The sum of the cubes up to n, which is the square of n(n + 1)/2. It takes 5n + 2 steps. */
    private static final String CUBES = """
            model: elf1
            01  13 15     STO I
            02  24        CLX
            03  14 15     RCL I
            04  61        CUBE
            05  41        +
            06  11 15     DSI
            07  12 00 03  GTO 03
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeTheProgram() throws IOException {
        write("cubes.elf", CUBES);
    }

    @Test
    void itsKeysWork() {
        assertThat(run("2 ENTER 3 + CUBE")).isEqualTo("125\n");
        assertThat(run("81 2nd * 2nd SQRT")).isEqualTo("3\n");
        assertThat(run("3 STO I 42 STO IND CLX RCL 3")).isEqualTo("42\n");
        assertThat(run("2 I CUBE")).isEqualTo("8\n");
        assertThat(run("7 STO I RCL IND")).startsWith("Oops\n");
        assertThat(run("1 SIN")).contains("the HP-29C has it, but not the ELF-1", "status 2");
    }

    @Test
    void itRunsAProgramFromAFileOrFromItsKeys() {
        assertThat(tendigit("run", "-p", "cubes.elf", "10 R/S")).isEqualTo("3025\n");
        assertThat(run(":prgm STO I GTO I 1 R/S 2 :run 5 R/S")).isEqualTo("2\n");
        assertThat(run(":prgm STO I GTO I :run 31 R/S")).startsWith("Oops\n");
    }

    @Test
    void aLongRunAgreesWithTheFormula() throws IOException {
        write("sum.elf", "STO I\nCLX\nRCL I\n+\nDSI\nGTO 03\n");

        assertThat(tendigit("run", "-p", "sum.elf", "--json", "140000 R/S"))
                .contains("\"9800070000\"")
                .containsPattern("\"steps\": ?560002\\b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"listing", "museum", "markdown", "csv", "keys", "html"})
    void itIsListedInEverySharedFormatAndReadBack(String format) throws IOException {
        write("copy", tendigit("list", "cubes.elf", "--format", format));

        assertThat(tendigit("list", "copy")).containsIgnoringWhitespaces(CUBES.substring(CUBES.indexOf("01")));
        assertThat(tendigit("run", "-p", "copy", "3 R/S")).isEqualTo("36\n");
    }

    @Test
    void checkFollowsItsJumps() throws IOException {
        write("dead.elf", "GTO 04\nCUBE\nSQRT\n9\n9\nSTO I\nGTO I\n");

        assertThat(tendigit("check", "cubes.elf"))
                .contains("7 steps", "registers 7")
                .doesNotContain("status");
        assertThat(tendigit("check", "dead.elf")).contains("steps 2 to 3 cannot be reached", "GTO I fails", "status 1");
    }

    @Test
    void itsStateFileKeepsProgramPlaceAndPrefix() {
        tendigit("run", "-p", "cubes.elf", "--state", "desk.json", "2 STO I 100 GTO 03 2nd");

        assertThat(tendigit("run", "--state", "desk.json", "* R/S")).isEqualTo("19\n");
    }

    @Test
    void javaScriptMakesIt() {
        String script = """
                const toy = calculator("elf1").loadText(`%s`);
                toy.press("4 R/S");
                print(toy.x + 1);
                """.formatted(CUBES);

        assertThat(tendigit("script", "-e", script)).isEqualTo("101\n");
    }

    @Test
    void gherkinWorksIt() throws IOException {
        String feature = """
                Feature: Cubes
                  Scenario: Up to four
                    Given an ELF-1
                    And the program "cubes.elf"
                    When I press "4 R/S"
                    Then X is %d
                """;
        write("right.feature", feature.formatted(100));
        write("wrong.feature", feature.formatted(101));

        assertThat(tendigit("test", "right.feature")).contains("1 passed, 0 failed");
        assertThat(tendigit("test", "wrong.feature")).contains("0 passed, 1 failed", "GTO 03", "status 1");
    }

    private String run(String keys) {
        return tendigit("run", "-m", "elf1", keys);
    }

    private String tendigit(String... args) {
        return new CommandLine().apply(folder, List.of(args));
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }
}
