package dev.tendigit.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Model;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ProgramCodec;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.loader.BundledPrograms;
import dev.tendigit.formats.spi.loader.Loader;
import dev.tendigit.workshop.check.CheckReport;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class CheckerTest {
    private static Review review(String model, String keys) {
        Calculator calculator = Calculator.of(model);
        calculator.press(":prgm CLEAR PRGM " + keys + " :run");
        return Review.of(calculator.program());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp29c | LBL 0 GSB 4 RTN                                   | 2  | true  | missing label
            hp65  | LBL A GTO 4                                       | 3  | true  | missing label
            hp29c | LBL 0 GTO 0 1 +                                   | 3  | true  | steps 3 to 4 cannot be reached
            hp25  | 2 *                                               | 1  | false | joins a number
            hp25  | ABS + GTO 00 2 *                                  | 4  | false | except by GTO from the keyboard
            hp25  | x<0 GTO 40 2 *                                    | 2  | false | goes past the end
            hp67  | LBL A GSB a RTN                                   | 2  | true  | finds no LBL a
            hp67  | LBL A 1 6 STO I GTO i LBL B RTN                   | 5  | true  | finds no LBL b
            hp29c | LBL 0 GTO i 1 RTN                                 | 3  | false | except by an indirect jump
            hp29c | GSB 1 RTN LBL 1 GSB 2 RTN LBL 2 GSB 3 RTN LBL 3 GSB 4 RTN LBL 4 RTN | 10 | true | nested too deep
            hp65  | LBL A B RTN LBL B C 1 RTN LBL C RTN               | 7  | true  | nested too deep
            hp65  | LBL A x=y 1 SQRT RTN                              | 3  | true  | lands inside SQRT
            hp65  | LBL A STO 9 SIN RCL 9 RTN                         | 7  | true  | reads R9 after SIN
            hp29c | LBL 0 GTO 1 LBL 1 GTO 1 LBL 1 RTN                 | 5  | false | label 1 is used again
            hp65  | LBL A B RTN LBL B C RTN LBL C RTN                 | 7  | false | acts as a jump
            hp29c | GSB 1 RTN LBL 1 GSB 2 RTN LBL 2 GSB 3 RTN LBL 3 GSB i RTN LBL 4 RTN | 10 | true | GSB i needs one more
            hp29c | 1 STO 0 GSB i RTN LBL 1 GSB 2 RTN LBL 2 GSB 3 RTN LBL 3 GSB 4 RTN LBL 4 RTN | 12 | true | GSB 4 needs one more
            hp29c | GSB i RTN LBL 1 GSB 2 RTN LBL 2 GSB 3 RTN LBL 3 GSB 4 RTN LBL 4 RTN | 10 | false | if an indirect jump leads here
            hp29c | LBL 0 7 STO 0 GTO i                               | 4  | true  | GTO i finds no LBL 7
            hp29c | LBL 0 12 STO 0 GSB i RTN                          | 5  | true  | GSB i fails
            hp65  | LBL A 2 f                                         | 4  | true  | ends on the prefix f,
            hp65  | LBL A 2 STO +                                     | 4  | true  | ends on the prefix STO +,
            hp65  | LBL A STO 0 RTN                                   | 3  | true  | prefix STO is lost, since it does not take 0
            hp65  | LBL A x=y CHS f RTN                               | 5  | false | prefix f is lost
            hp65  | LBL A f g 7 9 RTN                                 | 3  | false | stays pending across x<>y
            hp65  | LBL A x=y NOP NOP STO + 9 RTN                     | 6  | true  | reads R9 after x=y
            """)
    void finds(String model, String keys, int step, boolean mistake, String message) {
        assertThat(review(model, keys).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.step()).isEqualTo(step);
            assertThat(finding.mistake()).isEqualTo(mistake);
            assertThat(finding.message()).contains(message);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp29c | LBL 0 RTN 1 +
            hp25  | 1 STO 0 R/S ENTER 2 * R/S 5
            hp65  | LBL A 5 RTN 2 + RTN
            hp65  | LBL A SIN B RTN LBL C STO 9 B RCL 9 RTN LBL B 2 * RTN
            hp29c | LBL 0 GSB 1 GSB 1 RTN LBL 1 GSB 2 GSB 2 RTN LBL 2 GSB 3 GSB 3 RTN LBL 3 RTN
            """)
    void findsNothingIn(String model, String keys) {
        assertThat(review(model, keys).findings()).isEmpty();
    }

    private static Listing source(String text) {
        Model model = Model.named(text.substring(0, text.indexOf('⏎')));
        return ProgramCodec.installed().parse("source: " + text.replace('⏎', '\n'), MachineModel.of(model));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp29c⏎registers: rate⏎LBL 0⏎RCL rate * RTN                   | 4 | false | rate is read but never stored
            hp29c⏎registers: n⏎registers: spare⏎STO n RTN                | 3 | false | the name spare is never used
            hp29c⏎LBL 0⏎x>0 2.5⏎RTN                                      | 3 | true  | lands inside "2.5"
            hp65⏎LBL A⏎x>y 1 SQRT⏎RTN                                    | 3 | true  | lands inside "SQRT"
            hp29c⏎LBL 0⏎1e3 CHS⏎RTN                                      | 3 | true  | the sign of the exponent
            hp29c⏎registers: n⏎STO n⏎STO i RTN                           | 4 | true  | n=1
            hp65⏎LBL A GSB one RTN⏎LBL one x=y GSB two NOP 1 RTN⏎LBL two RTN | 3 | true | cannot return
            """)
    void findsInASource(String text, int line, boolean mistake, String message) {
        assertThat(Review.of(source(text)).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.line()).isEqualTo(line);
            assertThat(finding.mistake()).isEqualTo(mistake);
            assertThat(finding.message()).contains(message);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hp29c⏎registers: rate⏎register rate: 5⏎RCL rate * RTN",
                "hp29c⏎registers: count=0⏎LBL 0 DSZ GTO 0 RTN",
                "hp29c⏎registers: first=1 second=2⏎STO i RCL first RTN",
                "hp29c⏎registers: n=.0⏎S+ RCL n RTN",
                "hp25⏎registers: n=3⏎S+ GTO 00 LBL count RCL n"
            })
    void aRegisterMayBeFilledWithoutItsName(String text) {
        assertThat(Review.of(source(text)).findings()).isEmpty();
    }

    @Test
    void aSharedRegisterIsListedUnderBothNames() {
        assertThat(new CheckReport("p", source("hp29c⏎registers: n=1 m=1⏎STO n RCL m")).summary())
                .endsWith("registers n=1 m=1");
    }

    @Test
    void soundProgramsPass() {
        assertThat(review("hp65", "LBL A SIN STO 9 RCL 9 x=y GTO 1 + LBL 1 RTN").findings())
                .isEmpty();
        assertThat(MachineModel.all().stream()
                        .flatMap(model -> BundledPrograms.names(model).stream()
                                .map(name -> new Loader(Storage.NONE).load(name, ReadOptions.of(model)))))
                .isNotEmpty()
                .noneMatch(program -> Review.of(program).hasMistakes());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp29c | MEAN          | [10, 11, 13]
            hp29c | SDEV          | [10, 11, 12, 13, 14]
            hp29c | RCL S+        | [11, 13]
            hp29c | S+            | [10, 11, 12, 13, 14, 15]
            hp29c | CLEAR S       | [10, 11, 12, 13, 14, 15]
            hp29c | STO + i       | [0]
            hp29c | CLEAR REG     | []
            hp65  | SIN x=y DSZ   | [8]
            """)
    void tellsTheRegistersThatAnInstructionUsesUnasked(String model, String keys, String registers) {
        assertThat(review(model, keys).registers()).hasToString(registers);
    }

    @Test
    void tellsWhatIsUsed() {
        assertThat(review("hp29c", "LBL 3 STO .2 RCL 4 DSZ GTO 3 RTN"))
                .isEqualTo(new Review(List.of(), 6, List.of("3"), List.of(0, 4, 12)));
    }
}
