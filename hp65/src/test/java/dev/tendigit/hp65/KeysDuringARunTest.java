package dev.tendigit.hp65;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Outcome;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Section 10 of the specification, "Interrupting". The times are those of section 13. */
final class KeysDuringARunTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the key is swallowed            | LBL A 1 + GTO A      | A :after 8 7         | 2.00  | 8 | 3
            no halt on a prefix             | LBL A 9 SQRT GTO A   | A :after 2 R/S       | 3.00  | 3 | 6
            a number is cut in two          | LBL A 1 2 + RTN      | A :after 1 CLX R/S   | 3.00  | 4 | 7
            the skip is completed           | LBL A x>y 1 2 PI RTN | A :after 1 f         | 0.00  | 1 | 6
            R/S carries on in a subroutine  | LBL A B + RTN LBL B 2 RTN | 1 A :after 1 E R/S | 3.00 | 5 | 6
            too late, it is an ordinary key | LBL A 5 RTN          | A :after 3 CHS       | -5.00 | 2 | 5
            at a stop, it does nothing      | LBL A 5 RTN          | A :after 2 CHS       | 5.00  | 2 | 5
            an error is not dismissed       | LBL A 1/x            | A :after 1 CLX       | 0.00 (blinking) | 2 | 5
            time is the real machine's      | LBL A 1 + GTO A      | A :after 1.47s R/S   | 10.00 | 40 | 3
            """)
    void follows(String rule, String program, String keys, String display, long steps, int nextStep) {
        Calculator calculator = Calculator.of("hp65");
        calculator.press(":prgm CLEAR PRGM " + program + " :run");

        Outcome outcome = calculator.press(keys);

        assertThat(List.of(
                        calculator.describeDisplay(),
                        outcome.steps(),
                        calculator.nextStep(),
                        calculator.pendingPrefix()))
                .isEqualTo(List.of(display, steps, nextStep, ""));
        assertThat(outcome.stopped()).isEmpty();
    }
}
