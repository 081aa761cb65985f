package dev.tendigit.hp29c;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Stop;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Section 11 of the specification, "Stopping by hand". The times are those of section 12. */
final class KeysDuringARunTest {
    private static Calculator with(String program) {
        Calculator calculator = Calculator.of("hp29c");
        calculator.press(":prgm " + program + " :run");
        return calculator;
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the key is swallowed            | LBL 0 1 + GTO 0       | GSB 0 :after 8 7          | 2.00   | 8 | 1
            the first step is always done   | LBL 0 1 + GTO 0       | GSB 0 :after 0 7          | 0.00   | 1 | 2
            a number is never cut           | LBL 0 123 STO 1 GTO 0 | GSB 0 :after 2 R/S        | 123.00 | 5 | 6
            the skip is completed           | LBL 0 x>0 1 PI RTN    | GSB 0 :after 2 f          | 0.00   | 2 | 4
            R/S carries on in a subroutine  | LBL 0 GSB 1 + RTN LBL 1 PI RTN | 1 GSB 0 :after 3 CLX R/S | 4.14 | 7 | 5
            too late, it is an ordinary key | LBL 0 PI RTN          | GSB 0 :after 4 CHS        | -3.14  | 3 | 4
            at a stop, it does nothing      | LBL 0 PI RTN          | GSB 0 :after 3 CHS        | 3.14   | 3 | 4
            held into a stop likewise       | LBL 0 12 RTN          | GSB 0 :after 2 CHS        | 12.00  | 4 | 5
            an error is not dismissed       | LBL 0 1/x             | GSB 0 :after 2 CLX        | Error  | 2 | 2
            but it is by a later key        | LBL 0 1/x             | GSB 0 :after 1s CLX       | 0.00   | 2 | 2
            a pause is not cut short        | LBL 0 PAUSE PI GTO 0  | GSB 0 :after 0.1s 5       | 0.00   | 2 | 3
            time counts to the tick         | LBL 0 ENTER ENTER PI  | GSB 0 :after 60ms 5       | 0.00   | 2 | 3
            and no sooner                   | LBL 0 ENTER ENTER PI  | GSB 0 :after 60.1ms 5     | 0.00   | 3 | 4
            """)
    void follows(String rule, String program, String keys, String display, long steps, int nextStep) {
        Calculator calculator = with(program);

        Outcome outcome = calculator.press(keys);

        assertThat(List.of(outcome.display(), outcome.steps(), calculator.nextStep(), calculator.pendingPrefix()))
                .isEqualTo(List.of(display, steps, nextStep, ""));
        assertThat(outcome.stopped()).isEmpty();
    }

    @Test
    void onlyABoundStopsAProgramOfNothingButDigits() {
        Calculator calculator = with("1 ".repeat(98));
        calculator.setMaxSteps(1000);

        assertThat(calculator.press("RTN R/S :after 5 CLX").stopped()).contains(Stop.STEPS);
    }
}
