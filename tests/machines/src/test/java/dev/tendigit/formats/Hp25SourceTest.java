package dev.tendigit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.loader.Formats;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The HP-25's jumps name steps, so a source's labels take none. */
final class Hp25SourceTest {
    private static final String FACTORIAL = """
            registers: n product
            example: 5 R/S
              STO n  1 STO product
            LBL again  ; once for each factor
              RCL n x=0 GTO done
              STO * product  1 STO - n
              GTO again
            LBL done
              RCL product GTO 00
            LBL double
              2 *
            """;

    private static Listing load(String text) {
        return new Folder().with("p", text).load("p");
    }

    private static Listing read(String text) {
        return load("source: hp25\n" + text.replace('⏎', '\n'));
    }

    private static String written(Listing listing, String format) {
        return new String(Formats.writerNamed(format, listing.model()).write(listing), UTF_8);
    }

    @Test
    void aLabelIsTheStepThatItStandsBefore() {
        Listing listing = read(FACTORIAL);
        assertThat(listing.names().labels())
                .containsExactly(Map.entry("again", "04"), Map.entry("done", "11"), Map.entry("double", "13"));
        Calculator calculator = Calculator.of("hp25");
        calculator.load(listing);
        assertThat(calculator.press("5 R/S").display()).isEqualTo("120.00");
        assertThat(calculator.press("GSB double").display()).isEqualTo("240.00");
        assertThat(calculator.press("3 STO n GTO again R/S").display()).isEqualTo("720.00");
        assertThat(calculator.debugger().stepsOfLabel("done")).containsExactly(11);
    }

    @ParameterizedTest
    @ValueSource(strings = {"source", "listing", "museum", "html"})
    void namesSurvive(String format) {
        Listing listing = read(FACTORIAL);
        assertThat(load(written(listing, format)).toListing()).isEqualTo(listing.toListing());
    }

    @Test
    void aPageShowsTheSteps() {
        assertThat(written(read(FACTORIAL), "museum").replaceAll(" +", " "))
                .containsSubsequence(
                        "[GTO] 00", "5 [R/S] 120.00", "10 13 04 GTO 04 again", "NAME PLACE\nagain at line 4");
    }

    /** One jump lands on the 2 of 12, and the other among the empty steps. */
    @Test
    void aListingsJumpsGetNamesSoThatItCanBeEdited() {
        Calculator calculator = Calculator.of("hp25");
        calculator.press(":prgm x<0 GTO 04 1 2 + GTO 09 :run");
        String source = written(Listing.of(calculator.program()), "source");
        assertThat(source.replaceAll("\\s+", " "))
                .contains("x<0 GTO step04 1 LBL step04 [2] + GTO step09 GTO 00 GTO 00 LBL step09");
        assertThat(load(source).instructions()).isEqualTo(calculator.program().instructions());
        Listing edited = load(source.replace("x<0", "ABS CHS x<0"));
        assertThat(List.of(edited.at(4).mnemonic(), edited.at(8).mnemonic())).containsExactly("GTO 06", "GTO 11");
    }

    @Test
    void aLabelAfterTheLastStepStops() {
        assertThat(read("GTO end " + "+ ".repeat(48) + "LBL end").at(1).mnemonic())
                .isEqualTo("GTO 00");
    }

    @Test
    void aJumpByNumberIntoANumberIsNoted() {
        assertThat(read("GTO 03 25 +").notes()).singleElement().asString().contains("GTO 03 lands inside \"25\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GSB sub LBL sub            | has no subroutines
            1 LBL more 2               | would run together
            labels: top=01⏎LBL top +   | cannot be tied
            GTO lop LBL loop           | nearest: loop
            """)
    void refuses(String text, String cause) {
        assertThatThrownBy(() -> read(text)).hasMessageContaining(cause);
    }
}
