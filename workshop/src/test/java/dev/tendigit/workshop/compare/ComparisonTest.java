package dev.tendigit.workshop.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Program;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.loader.Loader;
import dev.tendigit.workshop.Keep;
import dev.tendigit.workshop.sweep.Cases;
import dev.tendigit.workshop.sweep.Values;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ComparisonTest {
    private static Calculator with(String model, String program) {
        Calculator calculator = Calculator.of(model);
        calculator.press(":prgm CLEAR PRGM " + program + " :run");
        calculator.setMaxSteps(1_000);
        return calculator;
    }

    private static Comparison of(String a, String b) {
        return Comparison.of(with("hp29c", "LBL 0 " + a + " RTN"), with("hp29c", "LBL 0 " + b + " RTN"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ENTER *      | x^2            | x           | 0     | 0 |    |
            ENTER *      | x^2            | x,y,lastx   | 0     | 0 |    |
            ABS          | CHS CHS        | x           | 0     | 3 | -3 | X: 3 against -3
            STO 1        | STO 2          | x           | 0     | 0 |    |
            STO 1        | STO 2          | registers   | 0     | 6 | -3 | R1: -3 against 0
            ENTER        | CHS CHS        | x,y         | 0     | 6 | -3 | Y: -3 against 0
            1/x CLX      | CLX            | x           | 0     | 1 | 0  | only A ends in an error
            PAUSE        | PAUSE PAUSE    | x           | 0     | 7 | -3 | pause 2: none against '-3.00'
            3 / 3 *      | CHS CHS        | x           | 0     | 2 | -1 | X: -0.9999999999 against -1
            3 / 3 *      | CHS CHS        | x           | 1e-10 | 0 |    |
            3 / 3 *      | CHS CHS        | x           | 9e-11 | 2 | -1 | X: -0.9999999999 against -1
            1.01 * PAUSE | 1 * PAUSE      | x           | 0.01  | 0 |    |
            x=0 GTO 0    | CHS CHS        | x           | 0     | 1 | 0  | only A reaches a bound
            """)
    void countsTheCasesThatDiffer(
            String a, String b, String keep, double within, int count, String first, String detail) {
        Verdict verdict = of(a, b).keep(Keep.parse(keep)).within(within).run("{n} GSB 0", Cases.of("n", "-3..3"));

        assertThat(verdict.cases()).isEqualTo(7);
        assertThat(verdict.differences()).isEqualTo(count);
        assertThat(verdict.first().map(found -> found.values().get("n"))).isEqualTo(Optional.ofNullable(first));
        assertThat(verdict.first().map(found -> found.details().get(0))).isEqualTo(Optional.ofNullable(detail));
    }

    @Test
    void theFirstDifferenceIsTheFirstInOrder() {
        Verdict verdict = of("5000 - ABS", "5000 x<>y -").run("{n} GSB 0", Cases.of("n", "1..9000"));

        assertThat(verdict.differences()).isEqualTo(4000);
        assertThat(verdict.first().orElseThrow().b().calculator().x()).isEqualTo(Decimal.of(-1));
        assertThat(verdict.a().steps()).isEqualTo(8);
    }

    @Test
    void theModelsMayDifferAndEachFailsInItsOwnWay() {
        Comparison roots = Comparison.of(with("hp29c", "LBL 0 SQRT RTN"), with("hp65", "LBL A SQRT RTN"));

        assertThat(roots.run("{n} GSB 0", "{n} A", Cases.of("n", "-4,0,9")).differences())
                .isZero();
    }

    @Test
    void aRegisterThatIsOnlyBorrowedDoesNotCount() {
        Set<Keep> registers = Set.of(Keep.REGISTERS);
        Calculator plain = with("hp65", "LBL A RTN");
        Cases cases = Cases.of("n", "1..3");

        assertThat(Comparison.of(plain, with("hp65", "LBL A x=y NOP NOP RTN"))
                        .keep(registers)
                        .run("{n} A", cases)
                        .differences())
                .isZero();
        assertThat(Comparison.of(plain, with("hp65", "LBL A x=y NOP NOP RCL 9 RTN"))
                        .keep(registers)
                        .run("{n} A", cases)
                        .differences())
                .isEqualTo(3);
    }

    /** The expected lines are what GNU diff -u prints for the same steps. */
    @Test
    void stepsDifferAsDiffWouldSay() {
        Program a = with("hp29c", "LBL 0 1 2 3 4 5 6 7 8 9 SIN RTN").program();
        Program b = with("hp29c", "1 2 3 4 5 6 7 8 9 COS TAN RTN").program();

        assertThat(String.join(",", Diff.of("a", a, "b", b)))
                .isEqualTo("--- a,+++ b,@@ -1,4 +1,3 @@,-LBL 0, 1, 2, 3,@@ -8,5 +7,6 @@, 7, 8, 9,-SIN,+COS,+TAN, RTN");
        assertThat(Diff.of("a", a, "b", a)).isEmpty();
        assertThat(Diff.of(
                        "a",
                        with("hp29c", "").program(),
                        "b",
                        with("hp29c", "1").program()))
                .containsExactly("--- a", "+++ b", "@@ -0,0 +1 @@", "+1");
    }

    @Test
    void everyStopIsComparedUnlessTheKeysDiffer() {
        Comparison comparison = of("STO 1 2 * R/S RCL 1 x^2", "STO 1 3 * R/S RCL 1 x^2");
        Cases cases = Cases.of("n", "0..3");

        Verdict verdict = comparison.run("{n} GSB 0 R/S", cases);

        assertThat(verdict.differences()).isEqualTo(3);
        assertThat(verdict.first().orElseThrow().details()).containsExactly("stop 1: X: 2 against 3");
        assertThat(comparison.run("{n} GSB 0 R/S", "{n} GSB 0 R/S", cases).agrees())
                .isTrue();
    }

    @Test
    void anErrorThatTheNextKeyDismissesIsADifference() {
        Verdict verdict = of("1/x CLX", "CLX").run("{n} GSB 0 CLX", Cases.of("n", "0,1"));

        assertThat(verdict.first().orElseThrow().details()).containsExactly("stop 1: only A ends in an error");
    }

    @ParameterizedTest
    @CsvSource({
        "{n} GSB 0, 1, true",
        "{n} GSB 7, 3, false",
        "{n} GSB 7 R/S, 3, false",
        "{n} ENTER, 0, false",
        "0 GSB 0 CLX {n} ABS 1 + GSB 0, 0, true"
    })
    void programsAgreeOnlyIfSomeResultWasCompared(String keys, int errors, boolean agrees) {
        Verdict verdict = of("1/x", "1/x").run(keys, Cases.of("n", "-1..1"));

        assertThat(verdict.differences()).isZero();
        assertThat(verdict.errors()).isEqualTo(errors);
        assertThat(verdict.agrees()).isEqualTo(agrees);
    }

    @Test
    void noCasesAreRefused() {
        assertThatThrownBy(() -> of("1/x", "1/x").run("{n} GSB 0", Cases.ONE.and("n", Values.of(List.of()))))
                .hasMessageContaining("no cases");
    }

    @Test
    void presetsThatDifferAreADifference() {
        Program a = Loader.parse(InputFile.ofText("a", "source: hp29c\nregister 1: 5\nRCL 1\n"), ReadOptions.NONE);
        Program b = Loader.parse(InputFile.ofText("b", "source: hp29c\nregister 1: 6\nRCL 1\n"), ReadOptions.NONE);

        assertThat(Diff.of("a", a, "b", b))
                .containsExactly("--- a", "+++ b", "@@ presets @@", "-register 1: 5", "+register 1: 6");
    }

    @Test
    void modelsMayShowTheSameNumberOtherwiseInAPause() {
        Calculator elder = with("hp25", "x^2 PAUSE :run GTO 00");
        Cases cases = Cases.of("n", "3,123456");

        assertThat(Comparison.of(elder, with("hp29c", "LBL 0 x^2 PAUSE RTN"))
                        .run("{n} R/S", "{n} GSB 0", cases)
                        .agrees())
                .isTrue();
        assertThat(Comparison.of(elder, with("hp29c", "LBL 0 PAUSE x^2 RTN"))
                        .run("{n} R/S", "{n} GSB 0", cases)
                        .differences())
                .isEqualTo(2);
    }

    @Test
    void aPauseThatShowsTheStackDoesNotPassForOneThatShowsX() {
        Comparison comparison =
                Comparison.of(with("hp67", "LBL A STK RTN"), with("hp29c", "LBL 0 FIX 4 PAUSE PAUSE PAUSE PAUSE RTN"));

        assertThat(comparison
                        .run("7 ENTER 8 ENTER 9 ENTER 1 A", "1 GSB 0", Cases.ONE)
                        .agrees())
                .isFalse();
        assertThat(comparison.run("1 ENTER ENTER ENTER A", "1 GSB 0", Cases.ONE).agrees())
                .isTrue();
    }
}
