package dev.tendigit.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.Program;
import dev.tendigit.workshop.translate.TranslationReport;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the HP-67 and the HP-25 add to translating. GO stands for the keys that start the program. */
final class TranslationBetweenModelsTest {
    private static Translation translate(String from, String steps, String to) {
        return Translation.of(RandomPrograms.keyed(from, steps), Model.named(to));
    }

    private static String result(Program program, String keys) {
        Calculator calculator = program.model().newCalculator();
        calculator.load(program);
        calculator.press(keys);
        return calculator.error() ? "error" : calculator.x().toString();
    }

    /** Each result is worked out from the machines' rules. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the index is I           | hp29c | hp67  | LBL 0 STO 0 x<>y STO i 2 STO + 0 RCL i RCL .2 - RTN | 5 ENTER 12 GO | -5
            an index reaches a bank  | hp29c | hp67  | LBL 0 STO .3 13 STO 0 2 STO / .3 RCL i RTN          | 9 GO          | 4.5
            both banks are cleared   | hp29c | hp67  | LBL 0 STO 0 STO i STO .1 CLEAR REG RCL .1 RTN       | 3 GO          | 0
            no error between banks   | hp29c | hp67  | LBL 0 STO 0 RCL i RCL 1 + STO / .1 RTN              | 0 STO 1 2 GO CLX 7 STO 2 2 GO | 7
            the sums move            | hp29c | hp67  | LBL 0 S+ RCL .0 RCL .5 * RTN                        | 2 ENTER 3 GO 4 ENTER 5 GO | 52
            a computed call          | hp29c | hp67  | LBL 0 STO 0 GSB i 1 + RTN LBL 1 10 RTN LBL 2 20 RTN | 2 GO          | 21
            three levels of calls    | hp29c | hp67  | LBL 0 GSB 1 GSB 1 RTN LBL 1 GSB 2 GSB 2 RTN LBL 2 GSB 3 3 - RTN LBL 3 2 * RTN | 4 GO | 19
            a routine with no RTN    | hp29c | hp67  | LBL 0 GSB 1 1 + RTN LBL 1 x^2                       | 3 GO          | 9
            R/S after RTN            | hp29c | hp67  | LBL 0 x^2 RTN 1 + RTN                               | 3 GO R/S      | 10
            FIX enabled lift         | hp29c | hp67  | LBL 0 ENTER FIX 4 2 + + RTN                         | 3 GO          | 8
            flag 2 outlives a test   | hp65  | hp67  | LBL A SF 2 TF 2 CHS NOP TF 2 x^2 RTN                | 3 GO          | 9
            the opposite flag test   | hp65  | hp67  | LBL A f-1 + CHS NOP SF 1 RTN                        | 3 GO GO       | -3
            arithmetic on a counter  | hp65  | hp67  | LBL A INT STO 8 STO + 8 CLX LBL 1 1 + DSZ GTO 1 RTN | 3 GO          | 6
            a test clears flag 2     | hp67  | hp29c | LBL A SF 2 F? 2 CHS F? 2 x^2 RTN                    | 3 GO          | -3
            x<>I                     | hp67  | hp65  | LBL A STO I 4 x<>I RCL I - RTN                      | 9 GO          | 5
            %CH keeps Y              | hp67  | hp29c | LBL A %CH + RTN                                     | 40 ENTER 50 GO | 65
            H.MS+                    | hp67  | hp29c | LBL A H.MS+ RTN                                     | 1.45 ENTER .3 GO | 2.15
            x<y                      | hp25  | hp29c | x<y x<>y -                                          | 7 ENTER 2 GO  | -5
            x>=0                     | hp25  | hp67  | x>=0 GTO 04 x^2 CHS                                 | 3 CHS GO      | -9
            R/S after GTO 00         | hp25  | hp29c | STO + 1 RCL 1                                       | 3 GO 4 R/S    | 7
            a jump into a number     | hp25  | hp29c | x<0 GTO 04 1 2 +                                    | 5 CHS GO      | -3
            minus zero is negative   | hp25  | hp29c | ABS CHS x<0 PI INT                                  | 0 GO          | 3
            the sums of the HP-25    | hp25  | hp29c | S+ RCL 5 RCL 3 *                                    | 2 ENTER 3 GO 4 ENTER 5 GO | 52
            its mean is recalled     | hp25  | hp67  | S+ RDN MEAN +                                       | 2 ENTER 3 GO 4 ENTER 9 GO | 10
            its deviation            | hp25  | hp65  | S+ 3 ENTER 5 S+ 7 ENTER 8 S+ SDEV                   | 2 GO          | 3
            no minus zero is made    | hp29c | hp25  | LBL 0 CHS SQRT RTN                                  | 0 GO          | 0
            digits do not join       | hp65  | hp25  | LBL A 2 * R/S 3 + RTN                               | 4 GO 5 R/S    | 8
            calls go in line         | hp67  | hp25  | LBL A GSB a GSB a RTN LBL a x>0 CHS 1 - RTN         | 4 GO          | -6
            a result in Y            | hp29c | hp65  | LBL 0 RCL 1 RCL 2 x>0 CHS RTN                       | 4 STO 1 GO x<>y | 4
            """)
    void givesTheSame(String trap, String from, String to, String steps, String keys, String expected) {
        Translation translation = translate(from, steps, to);
        Map.Entry<String, String> entry =
                translation.entries().entrySet().iterator().next();
        String wanted =
                expected.equals("error") ? expected : Decimal.parse(expected).toString();

        assertThat(result(RandomPrograms.keyed(from, steps), keys.replace("GO", entry.getKey())))
                .isEqualTo(wanted);
        assertThat(result(translation.program(), keys.replace("GO", entry.getValue())))
                .isEqualTo(wanted);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp29c | hp67  | LBL 0 STO 0 RCL i RTN       | step 3: an index from 1 to 24 finds the same register
            hp67  | hp29c | LBL A STO 0 STO I RCL (i) RTN | step 4: an index from 1 to 14 or 16 to 24 finds
            hp29c | hp67  | LBL 0 STO 0 GTO i           | step 3: an index from 0 to 9 finds the same label
            hp67  | hp29c | LBL A STO I GTO (i) LBL 1 RTN | step 3: an index from 1 to 9 finds the same label
            hp65  | hp67  | LBL A SF 2 RTN              | flag 2 is now flag 0
            hp67  | hp29c | LBL A PAUSE RTN             | step 2: the HP-29C takes no input during a pause
            hp67  | hp29c | LBL A x<0 SCI DSP 4 RTN     | step 4: DSP 4 is now FIX 4
            hp25  | hp29c | 2 *                         | step 1: on the HP-25 these keys join a number
            hp25  | hp29c | RCL 1 + +                   | step 1: input that ends in ENTER
            hp25  | hp29c | CHS RCL 1 +                 | step 2: input that ends in ENTER
            hp67  | hp29c | LBL A DSP 4 RTN LBL B SCI RTN | step 5: SCI is now SCI 2, whatever the format was before
            hp29c | hp67  | LBL 0 STO 0 RCL i STO .1 RTN | to reach RS1 by hand
            hp25  | hp67  | ABS CHS SQRT                | step 3: SQRT took a zero for negative
            hp25  | hp29c | ->P                         | step 1: unlike the translation, the HP-25 gives the negative x axis
            hp29c | hp65  | LBL 0 STO / 1 RCL 1 RTN     | step 2: dividing by zero here clears the register
            """)
    void notes(String from, String to, String steps, String note) {
        assertThat(translate(from, steps, to).notes()).anyMatch(line -> line.startsWith(note));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp29c | hp67  | LBL 0 3 CHS STO 0 GTO i  | step 5: GTO i may get a negative index
            hp67  | hp29c | LBL A F? 3 CHS RTN       | step 2: F? 3 cannot be done
            hp67  | hp29c | LBL A RCL A STO (i) RTN  | step 2: register A must keep its number
            hp67  | hp29c | LBL A RND RTN            | step 2: the HP-29C has nothing that gives the same as RND
            """)
    void refusals(String from, String to, String steps, String message) {
        assertThatThrownBy(() -> translate(from, steps, to))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(message);
    }

    /** The first takes no input. The others read only X and the copy that a last ENTER puts in Y. */
    @ParameterizedTest
    @ValueSource(strings = {"2 STO + 1 RCL 1 PAUSE", "RCL 1 *", "FIX 4 PI x<y x<>y"})
    void noNoteIsMadeOfInputThatCannotMatter(String steps) {
        assertThat(translate("hp25", steps, "hp29c").notes()).isEmpty();
    }

    @Test
    void registersAreWordedAsEachMachineHasThem() {
        assertThat(new TranslationReport(
                                Model.named("hp29c"), translate("hp29c", "LBL 0 STO 0 RCL i STO .1 STO 2 RTN", "hp67"))
                        .lines())
                .contains("R0 is now register I", "R2 stays R2", "R.1 is now RS1");
    }

    @Test
    void aProgramGoesToItsSuccessorStepForStep() {
        String steps = "LBL 0 STO 1 GSB 2 x<0 CHS GSB 2 INT RTN LBL 2 RCL 1 SQRT - PAUSE 2 * RTN";

        assertThat(translate("hp29c", steps, "hp67").program().instructions())
                .isEqualTo(RandomPrograms.keyed("hp67", steps).instructions());
    }

    @Test
    void theInstructionsAndTheExampleGetTheNewKeys() {
        String source =
                "source: hp29c\nregisters: rate\nuse: Key it | n | GSB scale | scaled\nexample: 2 STO rate 4 GSB scale%s\nLBL scale RCL rate * RTN\n";

        assertThat(Translation.of(RandomPrograms.read(source.formatted("")), Model.named("hp65"))
                        .program()
                        .toListing())
                .contains("use: Key it | n | A | scaled", "example: 2 STO rate 4 A");
        assertThat(Translation.of(RandomPrograms.read(source.formatted(" RCL 0")), Model.named("hp65"))
                        .notes())
                .anyMatch(note -> note.contains("they are now comments"));
    }
}
