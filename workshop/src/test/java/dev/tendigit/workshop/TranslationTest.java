package dev.tendigit.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.Program;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import dev.tendigit.workshop.translate.internal.TranslatedProgram;
import dev.tendigit.workshop.translate.internal.TranslationTrial;
import dev.tendigit.workshop.translate.internal.Translator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A program that starts at LBL A is for the HP-65, and any other for the HP-29C. */
final class TranslationTest {
    private static Program program(String keys) {
        return RandomPrograms.keyed(keys.startsWith("LBL A") ? "hp65" : "hp29c", keys);
    }

    private static Model otherThan(Program program) {
        return Model.named(program.model().id().equals("hp65") ? "hp29c" : "hp65");
    }

    private static Translation translate(String keys) {
        Program program = program(keys);
        return Translation.of(program, otherThan(program));
    }

    private static String result(Program program, String keys) {
        Calculator calculator = Calculator.of(program.model().id());
        calculator.load(program);
        calculator.press(keys);
        return calculator.error() ? "error" : calculator.x().toString();
    }

    /** GO stands for the keys that start the program. Each result is worked out from the machines' rules. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a skip of one step      | LBL 0 x>y x<>y CHS RTN                | 7 ENTER 2 GO              | -2
            a skip of three steps   | LBL 0 x>y STO + 1 RCL 1 + RTN         | 5 STO 1 7 ENTER 2 GO      | 7
            a test against zero     | LBL 0 x<0 CHS + RTN                   | 7 ENTER 2 CHS GO          | 9
            T outlives that test    | LBL 0 x=0 1 + + + RTN                 | 1 ENTER 20 ENTER 300 ENTER 4000 GO | 4321
            percent keeps Y         | LBL 0 % + RTN                         | 200 ENTER 15 GO           | 230
            percent fills LAST X    | LBL 0 % LASTx + RTN                   | 200 ENTER 15 GO           | 45
            ISZ skips below 1       | LBL 0 STO 0 CLX LBL 1 1 + ISZ GTO 1 RTN | 3.5 CHS GO              | 3
            a test spares R9        | LBL 0 STO 9 x<>y x>y CHS RCL 9 + RTN  | 7 ENTER 2 GO              | -5
            a whole counter         | LBL 0 INT STO 0 CLX LBL 1 2 + DSZ GTO 1 RTN | 4 GO                | 8
            a fractional counter    | LBL 0 STO 0 CLX LBL 1 2 + DSZ GTO 1 RTN | 2.5 GO                  | 4
            three levels of calls   | LBL 0 GSB 1 GSB 1 RTN LBL 1 GSB 2 GSB 2 RTN LBL 2 GSB 3 3 - RTN LBL 3 2 * RTN | 4 GO | 19
            a fourth is forgotten   | LBL 0 GSB 1 CHS RTN LBL 1 GSB 2 RTN LBL 2 GSB 3 RTN LBL 3 GSB 4 RTN LBL 4 x^2 RTN | 4 GO | 16
            a start after an error  | LBL 0 GSB 1 x<>y GSB 1 + RTN LBL 1 x^2 9 - SQRT ABS RTN | 1 ENTER 5 GO CLX 5 ENTER 5 GO | 8
            R/S into the next entry | LBL 0 1 + RTN LBL 1 x^2 RTN LBL 2 CHS RTN | 2 GO R/S              | 9
            a stop in a subroutine  | LBL 0 GSB 1 GSB 1 CHS RTN LBL 1 R/S + RTN | 9 GO 1 GO 20 R/S 300 R/S | -321
            GSB enables lift        | LBL 0 2 * + RTN                       | 3 ENTER GO                | 9
            FIX enables lift        | LBL 0 ENTER FIX 4 2 + + RTN           | 3 GO                      | 8
            a stop enables lift     | LBL 0 5 R/S + RTN                     | 100 GO 1 R/S              | 6
            R/S after RTN           | LBL 0 x^2 RTN 1 + RTN                 | 3 GO R/S                  | 10
            repeated labels         | LBL 0 GTO 1 LBL 1 1 + GTO 1 LBL 1 2 * RTN | 3 GO                  | 8
            a missing label         | LBL 0 x<0 GTO 9 RTN                   | 3 CHS GO                  | error
            the sums                | LBL 0 S+ RCL S+ * RCL .5 + RTN        | 2 ENTER 3 GO 4 ENTER 5 GO | 74
            the sums, less a pair   | LBL 0 S- RCL .2 RCL .4 * + RTN        | 2 ENTER 3 GO              | 38
            the means               | LBL 0 S+ MEAN - RTN                   | 2 ENTER 3 GO 4 ENTER 9 GO | -3
            the deviations          | LBL 0 S+ 0 ENTER S+ 8 ENTER 6 S+ SDEV * RTN | 4 ENTER 3 GO        | 12
            too few for a deviation | LBL 0 S+ SDEV RTN                     | 4 ENTER 3 GO              | error
            CLEAR S spares the rest | LBL 0 STO 1 STO .1 CLEAR S RCL 1 RCL .1 - RTN | 4 GO              | 4
            a skip into a number    | LBL A x>y 1 2 3 + RTN                 | 7 ENTER 2 GO              | 5
            a skip past a prefix    | LBL A x>y CHS STO + 1 + RTN           | 7 ENTER 2 GO              | 10
            a skip into DSZ         | LBL A x>y CHS DSZ 5 + RTN             | 7 ENTER 2 GO              | 2.5
            a test fills R9         | LBL A x>y NOP NOP CLX RCL 9 RTN       | 7 GO                      | 7
            a flag outlives CLEAR REG | LBL A TF 1 CHS NOP SF 1 STO 1 CLEAR REG RCL 1 + RTN | 7 GO 7 GO | -7
            R up                    | LBL A RUP RTN                         | 1 ENTER 2 ENTER 3 ENTER 4 GO | 1
            CLEAR STK               | LBL A CLEAR STK + + + 1 + RTN         | 1 ENTER 2 ENTER 3 ENTER 4 GO | 1
            n!                      | LBL A n! LASTx + + RTN                | 1000 ENTER 5 GO           | 1125
            0!                      | LBL A n! RTN                          | 0 GO                      | 1
            13!                     | LBL A n! RTN                          | 13 GO                     | 6227020800
            n! of a fraction        | LBL A n! RTN                          | 2.5 GO                    | error
            n! of a negative number | LBL A n! RTN                          | 2 CHS GO                  | error
            a power of a negative Y | LBL A y^x RTN                         | 2 CHS ENTER 2 GO          | error
            a power of zero         | LBL A y^x RTN                         | 0 ENTER 2 GO              | error
            a nested call is a jump | LBL A B 1 + RTN LBL B C 5 * RTN LBL C 2 * RTN | 3 GO              | 7
            R/S runs through a RTN  | LBL A 5 RTN 2 + RTN 3 * RTN           | GO R/S                    | 21
            lift stays disabled     | LBL A ENTER DSP . 4 2 + + RTN         | 10 ENTER 3 GO             | 15
            on one path             | LBL A x>y ENTER NOP 2 + + RTN         | 1 ENTER 30 GO             | 33
            and not on the other    | LBL A x>y ENTER NOP 2 + + RTN         | 50 ENTER 30 GO            | 82
            """)
    void bridges(String trap, String steps, String keys, String expected) {
        Translation translation = translate(steps);
        Map.Entry<String, String> entry =
                translation.entries().entrySet().iterator().next();
        String wanted =
                expected.equals("error") ? expected : Decimal.parse(expected).toString();

        assertThat(result(program(steps), keys.replace("GO", entry.getKey()))).isEqualTo(wanted);
        assertThat(result(translation.program(), keys.replace("GO", entry.getValue())))
                .isEqualTo(wanted);
    }

    /** Each puts into a sound translation what a translator would write that fell into the trap. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a test skips two steps   | LBL 0 x>y x<>y CHS RTN               | x<>y NOP CHS        | x<>y CHS
            the zero stays pushed    | LBL 0 x<0 CHS RTN                    | RDN CHS             | CHS
            T is not saved           | LBL 0 x=0 1 + + + RTN                | CLX RCL 1 RDN       | RDN
            percent drops Y          | LBL 0 % + RTN                        | x<>y * LASTx x<>y   | *
            ISZ skips only at zero   | LBL 0 STO 0 CLX LBL 1 1 + ISZ GTO 1 RTN | ABS x<>y x>y     | 0 x=y
            a test destroys R9       | LBL 0 STO 1 x<>y x>y CHS RCL 1 + RTN | RCL 1               | RCL 9
            DSZ on a fraction        | LBL 0 STO 0 CLX LBL 1 2 + DSZ GTO 1 RTN | 1 STO - 1 RCL 1 ABS x<>y x>y GTO 0 RDN RDN GTO 1 \
                                     | RCL 1 STO 8 RDN DSZ GTO 2 RCL 8 STO 1 RDN RTN LBL 2 RCL 8 STO 1 RDN GTO 1
            a second level of calls  | LBL 0 GSB 1 CHS RTN LBL 1 GSB 2 INT RTN LBL 2 ABS RTN | ABS INT CHS RTN | B CHS RTN LBL B C INT RTN LBL C ABS RTN
            a stop in a subroutine   | LBL 0 GSB 1 GSB 1 CHS RTN LBL 1 R/S 1 + RTN | R/S 1 + R/S 1 + CHS RTN | B B CHS RTN LBL B R/S 1 + RTN
            no ENTER before a number | LBL 0 2 * + RTN                      | ENTER 2             | 2
            a prompt is left         | LBL 0 5 R/S + RTN                    | 5 NOP R/S           | 5 R/S
            a RTN that goes on       | LBL 0 x^2 RTN 1 + RTN                | R/S                 | RTN
            the first of two labels  | LBL 0 GTO 1 LBL 1 1 + GTO 1 LBL 1 2 * RTN | 1 + 2 *        | 2 *
            a skip into a number     | LBL A x>y 1 2 3 + RTN                | LBL 2 3 GTO 1       | LBL 2 GTO 1
            no copy in R9            | LBL A x>y NOP NOP CLX RCL 9 RTN      | STO 9               | LBL 5
            CLEAR REG clears a flag  | LBL A TF 1 CHS NOP SF 1 CLEAR REG STO + 1 RTN | STO + 1    | CLEAR REG STO + 1
            R up as one R down       | LBL A RUP RTN                        | RDN RDN RDN         | RDN
            CLEAR STK as CLX         | LBL A CLEAR STK RDN RTN              | CLX                 | RDN
            a power that never errs  | LBL A y^x CLX RTN                    | LN                  | ABS
            a nested call returns    | LBL A B 1 + RTN LBL B C 5 * RTN LBL C 2 * RTN | 2 * 1 +    | 2 * 5 * 1 +
            R/S stops at the next RTN | LBL A 5 RTN 2 + RTN 3 * RTN         | 2 + 3 *             | 2 + RTN 3 *
            no CLX for lift          | LBL A ENTER DSP . 4 2 + + RTN        | CLX 2               | 2
            one lift for both paths  | LBL A x>y ENTER NOP 2 + + RTN        | LBL 2 2             | LBL 2 CLX 2
            a prompt's note unheeded | LBL A 5 R/S + RTN                    | R/S +               | R/S x<>y RDN +
            a warning is no blank cheque | LBL A STO 8 CLX LBL 1 2 + DSZ GTO 1 RTN | RTN          | CHS RTN
            """)
    void theTrialCatchesAWrongTranslation(String trap, String steps, String right, String wrong) {
        Program program = program(steps);
        Model target = otherThan(program);
        TranslatedProgram translated =
                Translator.translate(Listing.of(program), List.of(), InstructionCatalog.of(MachineModel.of(target)));
        String text = ProgramLine.textOf(translated.decoded().lines());
        DecodedProgram planted =
                DecodedProgram.of(Listing.of(RandomPrograms.keyed(target.id(), text.replace(right, wrong))));
        TranslatedProgram broken = new TranslatedProgram(
                translated.listing(),
                translated.original(),
                planted,
                translated.entries(),
                translated.results(),
                translated.memory(),
                translated.doubts(),
                translated.notes());

        assertThat(text).contains(right);
        assertThat(new TranslationTrial(translated).firstDifference(0, 300)).isEmpty();
        assertThat(new TranslationTrial(broken).firstDifference(0, 300)).isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LBL 0 x^2 PAUSE RTN             | step 3: PAUSE is now a stop
            LBL 0 x^2 CHS e^x 1 + RTN       | steps 2, 4: the HP-65 halts on an underflow
            LBL 0 GSB 1 GSB 1 RTN LBL 1 LN RTN | steps 2, 3: the routine at LBL 1 is copied in line
            LBL 0 ENG 3 RTN                 | step 2: the HP-65 has no ENG
            LBL 0 y^x RTN                   | step 2: y^x gives an error on the HP-65 if Y is 0 or less
            LBL 0 LN INT RTN                | step 3: INT is fed by a function whose last digit differs
            LBL 0 SIN x>y CHS RTN           | step 3: x>y is fed by a function whose last digit differs
            LBL 0 SIN RTN                   | step 2: SIN may give other last digits on the HP-65
            LBL 0 x<0 GTO 9 RTN             | step 3: GTO 9 finds no such label
            LBL A + 5 R/S + RTN             | step 5: this prompt left lift disabled
            LBL A 2 * + RTN                 | step 3: input that ends in ENTER
            LBL A STO 8 DSZ CHS NOP RTN     | step 4: DSZ counts alike on both machines only if its counter is a whole number
            LBL A SF 2 RTN                  | flag 2 is now R0
            LBL A B CHS RTN LBL B R/S RTN   | step 8: starting afresh from this stop
            LBL A B RTN LBL B C CHS RTN LBL C ABS RTN | steps 8, 9: left out
            """)
    void notes(String steps, String note) {
        assertThat(translate(steps).notes()).anyMatch(line -> line.startsWith(note));
    }

    @ParameterizedTest
    @CsvSource({"LBL 0 + 2 / INT RTN", "LBL 0 + 5 R/S + RTN", "LBL A INT STO 8 DSZ CHS NOP RTN"})
    void anExactTranslationNeedsNoNote(String steps) {
        assertThat(translate(steps).notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LBL 0 RCL i ->H.MS RCL i GTO i | steps 2, 4: RCL i .*indirect.*\\nstep 3: .*->H.MS\\nstep 5: GTO i .*
            LBL 0 1 RTN LBL 0 2 RTN        | steps 1, 4: the entry label 0 is repeated.*
            LBL 0 RCL 1 RCL 2 RCL 3 RCL 4 RCL 5 RCL 6 RCL 7 RCL 8 RCL 9 x=y RTN | step 10: .*needs 9 registers, and the HP-65 has 8.*
            LBL 0 RTN LBL 1 RTN LBL 2 RTN LBL 3 RTN LBL 4 RTN LBL 5 RTN | step 11: .*only 5 entries.*
            LBL 0 S+ R/S S- R/S SDEV R/S MEAN RTN | (?s)the translation needs 1\\d\\d steps even when shrunk.*step 2: S\\+ takes \\d\\d steps, since the HP-65 builds it.*no room.*
            LBL A SIN RCL 9 RTN            | step 3: SIN leaves a working value in R9.*\\nstep 5: R9 is read here
            LBL A f 0 f 3 f 2 RTN          | step 3: .*->OCT\\nstep 5: .*->D.MS\\nstep 7: .*D.MS\\+
            """)
    void refusals(String steps, String message) {
        assertThatThrownBy(() -> translate(steps))
                .isInstanceOf(InputException.class)
                .hasMessageMatching(message);
    }

    @Test
    void nineRegistersFitWithoutTestsAndTrigonometry() {
        Translation translation =
                translate("LBL 0 RCL 0 RCL 2 RCL 3 RCL 4 + + + RCL 5 RCL 6 RCL 7 + + + RCL 8 RCL .1 + + RTN");

        assertThat(translation.registers())
                .hasSize(9)
                .containsEntry(2, 2)
                .containsEntry(0, 1)
                .containsEntry(11, 9);
    }

    @Test
    void itIsShrunkOnlyIfThatMakesItFit() {
        String waste = " INT STO 1 RCL 1 ENTER * SQRT ABS 5 0 0 0 0 + 1 0 0 0 0 -";

        assertThat(translate("LBL 0" + waste + " RTN").notes()).isEmpty();
        assertThat(translate("LBL 0" + waste.repeat(5) + " R/S SQRT SQRT SQRT RTN")
                        .notes())
                .containsExactly("the translation was shrunk to make it fit");
    }

    @Test
    void theUsualEntriesAreTheFirstLabelAndThoseThatNoStepRefersTo() {
        Program program = program("LBL 3 GSB 1 GTO 3 LBL 1 R/S RTN LBL 7 CHS RTN");

        assertThat(Translation.of(program, otherThan(program)).entries()).containsOnlyKeys("GSB 3", "GSB 7");
        assertThat(Translation.of(program, otherThan(program), List.of("1", "top"))
                        .entries())
                .containsOnlyKeys("GSB 1", "RTN R/S");
        assertThatThrownBy(() -> Translation.of(program, program.model())).hasMessageContaining("HP-29C already");
    }

    @Test
    void namesFollowTheirLabelsAndRegisters() {
        Program program = RandomPrograms.read("""
                source: hp29c
                registers: count=0 a
                LBL sum  INT STO count  0 STO a
                LBL again  RCL count STO + a  DSZ GTO again
                RCL a RTN
                """);
        Translation translation = Translation.of(program, otherThan(program), List.of("sum"));
        Names names = Listing.of(translation.program()).names();

        assertThat(names.registers()).isEqualTo(Map.of("count", 8, "a_", 1));
        assertThat(names.labels()).containsOnlyKeys("sum", "again").containsEntry("sum", "A");
        assertThat(translation.notes())
                .singleElement()
                .asString()
                .contains("the name a is an instruction of the HP-65");
    }

    @Test
    void aRefusalTellsTheLinesOfASource() {
        Program program = RandomPrograms.read("source: hp29c\nLBL 0 ABS\n\nRCL i RTN\n");

        assertThatThrownBy(() -> Translation.of(program, otherThan(program)))
                .hasMessageStartingWith("step 3 (line 4): RCL i");
    }

    @Test
    void commentsTheTitleAndStoredNumbersStay() {
        Program program = RandomPrograms.read("""
                model: hp29c
                title: Scale
                register 11: 2.5
                register 20: 1
                01  15 13 00  LBL 0   ; start
                02  24 .1     RCL .1  ; the factor
                03  61        *
                04  15 12     RTN
                """);
        Translation translation = Translation.of(program, otherThan(program));

        assertThat(translation.program().toListing())
                .contains("title: Scale", "; start", "GSB 0 is now A", "R.1 is now R1")
                .containsPattern("; the factor\\n.*RCL 1");
        assertThat(translation.notes()).singleElement().asString().contains("R20 is left out");
        assertThat(result(translation.program(), "4 A"))
                .isEqualTo(Decimal.parse("10").toString());
    }

    @Test
    void aSubroutineThatMayFailAndHasNoRoomInLineIsStartedAfterRtn() {
        Translation translation = translate("LBL 0" + " GSB 1 STO + 1".repeat(6)
                + " RCL 1 RTN LBL 1 SQRT SIN ASIN COS ACOS TAN ATAN e^x LN 1 + SIN COS INT 1 + RTN");
        String start = translation.entries().get("GSB 0");

        assertThat(start).isEqualTo("RTN A");
        assertThat(result(translation.program(), "1 CHS " + start + " CLX 4 " + start))
                .isEqualTo(Decimal.of(6).toString());
    }
}
