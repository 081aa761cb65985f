package dev.tendigit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.json.StateJson;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What users have stored opens whole. The samples are of format version 1, and are never rewritten. */
final class StoredFilesTest {
    private static byte[] sample(String name) throws IOException {
        try (InputStream in = StoredFilesTest.class.getResourceAsStream("/version-1/" + name)) {
            return in.readAllBytes();
        }
    }

    /** A step's name follows from its keycodes, and is now its legend after an HP-65's prefix. */
    private static String withoutNames(String listing) {
        return listing.replaceAll("(?m)^(\\d+  .{8})[^;\n]*", "$1");
    }

    private static Calculator restored(String name) throws IOException {
        Snapshot state = StateJson.read(new InputFile(name, sample(name)));
        Calculator calculator = state.model().newCalculator();
        calculator.restore(state);
        return calculator;
    }

    @Test
    void anHp29cStoppedInASubroutineWithANumberAndAPrefixHalfKeyed() throws IOException {
        Calculator calculator = restored("hp29c.json");

        assertThat(calculator.display()).isEqualTo("-1.5 -03");
        assertThat(calculator.angle()).isEqualTo(AngleMode.RAD);
        assertThat(calculator.program().toListing()).contains("; ask for a number");
        assertThat(calculator.press(".5 RCL .5 R/S").display()).isEqualTo("13.997");
    }

    @Test
    void anHp65StoppedInASubroutineWithAFlagSet() throws IOException {
        Calculator calculator = restored("hp65.json");

        assertThat(calculator.flags()).containsExactly(false, true);
        assertThat(calculator.pendingPrefix()).isEqualTo("f-1");
        assertThat(calculator.press("9 R/S").display()).isEqualTo("50.00");
    }

    @Test
    void aTableWhoseCommentsReadAsSteps() throws IOException {
        Listing table = new Folder().with("table.txt", sample("table.txt")).load("table.txt");

        assertThat(table.steps())
                .extracting(step -> step.instruction().mnemonic() + ";" + step.comment())
                .containsExactly("LBL 0;15 R1", "x=0;12 61", "SQRT;| x |", "RTN;05 51 +");
        assertThat(table.notes()).isEmpty();
    }

    /** The listing and the state were written from the source. 100 grows by 5% a year. */
    @Test
    void aSourceAndItsNamesInAListingAndAState() throws IOException {
        Folder folder =
                new Folder().with("interest.rpn", sample("interest.rpn")).with("interest.65", sample("interest.65"));
        for (String name : List.of("interest.rpn", "interest.65")) {
            assertThat(withoutNames(folder.load(name).toListing()))
                    .isEqualTo(withoutNames(new String(sample("interest.65"), UTF_8)));
        }
        Calculator calculator = restored("interest.json");
        assertThat(calculator.press("RCL total").display()).isEqualTo("110.250");
        assertThat(calculator.press("10 STO rate 1 GSB grow").display()).isEqualTo("110.000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"interest.html", "interest.md"})
    void aCodingFormAndAMarkdownTable(String name) throws IOException {
        assertThat(withoutNames(new Folder().with(name, sample(name)).load(name).toListing()))
                .isEqualTo(withoutNames(new String(sample("interest.65"), UTF_8)));
    }

    @Test
    void listingsAndCards() throws IOException {
        for (String name : List.of("ask.29c", "root.65")) {
            assertThat(withoutNames(
                            new Folder().with(name, sample(name)).load(name).toListing()))
                    .isEqualTo(withoutNames(new String(sample(name), UTF_8)));
        }
        Calculator calculator = Model.named("hp65").newCalculator(new Folder().with("root.card", sample("root.card")));

        assertThat(calculator.press(":card root.card 9 ENTER 16 A").display()).isEqualTo("5.00");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 1   | "version": 2     | from a newer Tendigit
            "version": 1,  | ''               | it has no version
            "hp29c"        | "hp41"           | the state's model
            "lift": true   | "lift": 1        | "lift" must be true or false
            "lift": true,  | ''               | "lift" is missing
            "lift": true   | "lift": true, "a": 1 | "a" is unknown
            "lift": true   | "lift": true, "lift": true | the JSON is damaged
            "digits": 3    | "digits": 10     | takes 0 to 9
            "15":          | "30":            | takes 0 to 29
            "STO +"        | "STO 1"          | "prefix"
            "-1.5e-03"     | "-2.5e-03"       | "entry"
            RTN            | RTFM             | unknown instruction
            """)
    void aDamagedStateIsRefusedWithItsLine(String good, String bad, String cause) throws IOException {
        String damaged = new String(sample("hp29c.json"), UTF_8).replace(good, bad);

        assertThatThrownBy(() -> StateJson.read(InputFile.ofText("s.json", damaged)))
                .isInstanceOf(InputException.class)
                .hasMessageMatching("(s\\.json:\\d+: .*\n?)+")
                .hasMessageContaining(cause);
    }

    @Test
    void deepJsonIsRefused() {
        assertThatThrownBy(() -> StateJson.read(InputFile.ofText("s.json", "{\"a\":" + "[".repeat(64))))
                .hasMessage("s.json:1: the JSON is nested more than 64 deep");
    }
}
