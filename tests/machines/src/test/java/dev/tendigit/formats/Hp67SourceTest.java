package dev.tendigit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.loader.Formats;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class Hp67SourceTest {
    private static Listing read(String text) {
        return new Folder()
                .with("p.rpn", "source: hp67\n" + text.replace('⏎', '\n'))
                .load("p.rpn");
    }

    private static String written(Listing listing, String format) {
        return new String(Formats.writerNamed(format, listing.model()).write(listing), UTF_8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LBL a LBL A lbl b GTO a GSB A a A                       | LBL a,LBL A,LBL b,GTO a,GSB A,GSB a,GSB A
            STO i STO I STO (i) sto (I) RCL I rcl i STO + i sto e   | STO (i),STO I,STO (i),STO (i),RCL I,RCL (i),STO + (i),STO E
            SF 0 F? 3 CF 0 DSZ DSZ i x<>I REG CLEAR REG             | SF 0,F? 3,CF 0,DSZ,DSZ (i),x<>I,REG,CLEAR REG
            LBL main GSB half GTO out LBL half LBL out              | LBL A,GSB 0,GTO 1,LBL 0,LBL 1
            labels: one=a two=A⏎LBL one LBL two GSB one             | LBL a,LBL A,GSB a
            registers: n=B k=I⏎STO n RCL k                          | STO B,RCL I
            registers: n⏎CLEAR REG REG DSP i STO n                  | CLEAR REG,REG,DSP (i),STO 0
            registers: n⏎STO n P<>S                                 | STO A,P<>S
            FIX DSP 2 SCI [3]                                       | FIX,DSP 2,SCI,3
            """)
    void assemblesAndIsWrittenAgain(String text, String steps) {
        Listing listing = read(text);
        assertThat(listing.instructions()).extracting(Instruction::mnemonic).containsExactly(steps.split(",", -1));
        assertThat(listing.notes()).isEmpty();
        for (String format : List.of("source", "listing")) {
            assertThat(new Folder()
                            .with("copy", written(listing, format))
                            .load("copy")
                            .toListing())
                    .isEqualTo(listing.toListing());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FIX 2                          | write FIX DSP 2
            1 SPACE 2                      | would run together
            registers: n=A⏎STO + n         | cannot reach
            labels: go=a⏎LBL go GTO a      | also uses by number
            """)
    void refuses(String text, String cause) {
        assertThatThrownBy(() -> read(text)).hasMessageContaining(cause);
    }

    @Test
    void aDigitAfterFixGetsAHintAmongKeys() {
        assertThat(Calculator.of("hp67").press("FIX 4").hints())
                .singleElement()
                .asString()
                .contains("FIX DSP 4");
    }

    @Test
    void aNameInStorageArithmeticGetsARegisterThatDoesIt() {
        Listing listing = read("registers: r0 r1 r2 r3 r4 r5 r6 r7 r8 r9 sum⏎STO + sum");
        assertThat(listing.names().registers()).containsEntry("r9", 20).containsEntry("sum", 9);
    }

    @Test
    void aPageShowsLettersFlagsAndBothRowsOfCaptions() {
        Listing listing = read("""
                A: double
                a: halve
                labels: halve=a
                register A: 2
                register 12: 7
                flags: 0
                display: SCI 1
                example: 4 GSB double
                example: GSB halve
                LBL double RCL A * RTN
                LBL halve RCL A / RTN
                """);
        assertThat(written(listing, "museum").replaceAll(" +", " "))
                .containsSubsequence(
                        "[g] [SCI] [DSP] 1",
                        "12 [h] [STO I] [CLx] 7 [STO] [(i)] [CLx]",
                        "2 [STO] [A]",
                        "[h] [SF] 0",
                        "[h] [CF] 3",
                        "4 [A] 8.0 00",
                        "[f] [a] 4.0 00",
                        "001 31 25 11 f LBL A double",
                        "a halve halve");
        assertThat(written(listing, "html")).containsSubsequence("<b>a</b>halve", "<b>A</b>double");
        Calculator keyed = Calculator.of("hp67");
        keyed.press(written(listing, "keys"));
        assertThat(keyed.flags()).containsExactly(true, false, false, false);
        assertThat(keyed.register(12)).isEqualTo(Decimal.parse("7"));
    }
}
