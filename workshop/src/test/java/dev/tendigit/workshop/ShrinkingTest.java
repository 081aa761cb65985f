package dev.tendigit.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Program;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Registers;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import dev.tendigit.workshop.internal.rewriting.EntryPoints;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.Promise;
import dev.tendigit.workshop.shrink.internal.ShrinkTrial;
import dev.tendigit.workshop.shrink.internal.proof.Prover;
import dev.tendigit.workshop.shrink.internal.proof.Terms;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class ShrinkingTest {
    private static Shrinking shrink(String model, String keys) {
        return Shrinking.of(
                RandomPrograms.keyed(model, keys),
                List.of(keys.startsWith("LBL A") ? "A" : "0"),
                Keep.parse("x,registers"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp29c | LBL 0 STO 1 RCL 1 x^2 RTN                  | LBL 0 STO 1 x^2 RTN            | needless steps
            hp29c | LBL 0 ENTER * RTN                          | LBL 0 x^2 RTN                  | shorter sequence
            hp29c | LBL 0 CHS + RTN                            | LBL 0 - RTN                    | shorter sequence
            hp29c | LBL 0 x<>y * RTN                           | LBL 0 * RTN                    | shorter sequence
            hp29c | LBL 0 EEX 2 / RTN                          | LBL 0 1 % RTN                  | shorter sequence
            hp29c | LBL 0 RCL 1 1 + STO 1 CLX RTN              | LBL 0 1 STO + 1 CLX RTN        | shorter sequence
            hp29c | LBL 0 STO 1 x=0 GTO 1 RCL 1 LN RTN LBL 1 PI RTN | LBL 0 STO 1 x=0 GTO 1 LN RTN LBL 1 PI RTN | needless steps
            hp65  | LBL A . 5 * RTN                            | LBL A 2 / RTN                  | shorter sequence
            hp65  | LBL A 5000 + RTN                           | LBL A 5 EEX 3 + RTN            | shorter constant
            hp29c | LBL 0 0 x=y SIN RTN                        | LBL 0 0 x=y SIN RTN            |
            hp29c | LBL 0 x=0 GTO 1 1/x LBL 1 RTN              | LBL 0 x!=0 1/x RTN             | inverted test
            hp65  | LBL A x>y GTO 1 x<>y LBL 1 RTN             | LBL A x<=y x<>y NOP RTN        | inverted test
            hp29c | LBL 0 GSB 1 GSB 1 RTN LBL 1 SIN COS TAN LN RTN | LBL 0 GSB 1 LBL 1 SIN COS TAN LN RTN | call before a return
            hp65  | LBL A B SIN RTN LBL B LN RTN               | LBL A LN SIN RTN               | inlined call
            hp29c | LBL 0 LN RTN LBL 5 SIN RTN                 | LBL 0 LN RTN                   | unreachable steps
            hp29c | LBL 0 GTO 2 LBL 1 SIN R/S LBL 2 LN GTO 1   | LBL 0 GTO 2 LBL 1 SIN R/S LBL 2 LN GTO 1 |
            hp29c | LBL 0 SIN GTO 2 LBL 1 TAN RTN LBL 2 x=0 GTO 1 LN RTN | LBL 0 SIN x=0 GTO 1 LN RTN LBL 1 TAN RTN | moved block
            hp29c | LBL 0 x<0 GTO 1 LN SIN COS RTN LBL 1 e^x SIN COS RTN | LBL 0 x<0 GTO 1 LN GTO 2 LBL 1 e^x LBL 2 SIN COS RTN | common tail
            hp29c | LBL 0 SIN COS TAN LN e^x R/S SIN COS TAN LN e^x ABS RTN \
                  | LBL 0 GSB 1 R/S GSB 1 ABS RTN LBL 1 SIN COS TAN LN e^x RTN | new subroutine
            """)
    void rewrites(String model, String before, String after, String rule) {
        Shrinking shrinking = shrink(model, before);

        assertThat(shrinking.program().instructions())
                .isEqualTo(RandomPrograms.keyed(model, after).instructions());
        assertThat(shrinking.rewrites().stream().map(Rewrite::rule).findFirst()).isEqualTo(Optional.ofNullable(rule));
        assertThat(shrinking.rewrites().stream().mapToInt(Rewrite::saved).sum())
                .isEqualTo(shrinking.before() - shrinking.after());
    }

    /** Each is a rewrite that looks right. The proof must refuse it, and the property test's trial must catch it. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            regrouping             | hp29c | LBL 0 3 / 3 * RTN                  | LBL 0 RTN
            a store after an error | hp29c | LBL 0 STO 1 LN CLX RTN             | LBL 0 LN LASTx STO 1 CLX RTN
            a store after overflow | hp29c | LBL 0 STO 1 x^2 CLX RTN            | LBL 0 x^2 LASTx STO 1 CLX RTN
            STO + for +            | hp29c | LBL 0 9 EEX 99 STO 1 RCL 1 + STO 1 RTN | LBL 0 9 EEX 99 STO 1 STO + 1 RCL 1 RTN
            a large addend         | hp29c | LBL 0 9 EEX 99 STO 1 8 EEX 99 + STO 1 RTN | LBL 0 9 EEX 99 STO 1 8 EEX 99 STO + 1 RCL 1 RTN
            a copy on one way only | hp29c | LBL 0 STO 1 x<0 CHS x=0 GTO 1 RCL 1 LBL 1 RTN | LBL 0 STO 1 x<0 CHS x=0 GTO 1 LBL 1 RTN
            a copy in one round    | hp29c | LBL 0 STO 1 LBL 1 x=0 GTO 2 RCL 1 CHS DSZ GTO 1 LBL 2 RTN \
                                           | LBL 0 STO 1 LBL 1 x=0 GTO 2 CHS DSZ GTO 1 LBL 2 RTN
            an underflow stops     | hp65  | LBL A x^2 CLX RTN                  | LBL A CLX RTN
            two numbers join       | hp65  | LBL A 1 NOP 2 + RTN                | LBL A 1 2 + RTN
            what a test skips      | hp65  | LBL A x>y x<>y NOP CHS RTN         | LBL A x>y x<>y CHS RTN
            a label enables lift   | hp29c | LBL 0 CLX LBL 1 2 + RTN            | LBL 0 CLX 2 + RTN
            a label leaves lift    | hp65  | LBL A ENTER 2 + RTN                | LBL A 2 + RTN
            a prompt               | hp65  | LBL A 5 NOP R/S + RTN              | LBL A 5 R/S + RTN
            T duplicates           | hp29c | LBL 0 1 * + + + RTN                | LBL 0 + + + RTN
            percent keeps Y        | hp29c | LBL 0 100 / + RTN                  | LBL 0 1 % + RTN
            LAST X outlives a stop | hp29c | LBL 0 CHS + R/S LASTx RTN          | LBL 0 - R/S LASTx RTN
            LAST X outlives a jump | hp29c | LBL 0 CHS + GTO 1 LBL 1 LASTx RTN  | LBL 0 - GTO 1 LBL 1 LASTx RTN
            fewer numbers keyed    | hp29c | LBL 0 + STO 1 RCL 1 RTN            | LBL 0 + STO 1 RTN
            a pause shows typing   | hp29c | LBL 0 100 PAUSE RTN                | LBL 0 EEX 2 PAUSE RTN
            a test fills R9        | hp65  | LBL A x=y NOP NOP RCL 9 RTN        | LBL A RCL 9 RTN
            the depth of calls     | hp65  | LBL A B CHS RTN LBL B ABS INT RTN  | LBL A B CHS RTN LBL B C INT RTN LBL C ABS RTN
            a result in Y          | hp29c | LBL 0 RCL 2 RCL 1 RTN              | LBL 0 RCL 1 RTN
            a return left waiting  | hp65  | LBL A SQRT x<>y SQRT CHS RTN       | LBL A B x<>y B CHS RTN LBL B SQRT RTN
            a test clears a flag   | hp67  | LBL A F? 2 ABS ABS RTN             | LBL A ABS RTN
            STK shows Y            | hp67  | LBL A STO 1 RCL 1 STK RTN          | LBL A STO 1 STK RTN
            RND reads the format   | hp67  | LBL A DSP 0 RND DSP 4 RTN          | LBL A RND DSP 4 RTN
            the banks              | hp67  | LBL A STO 1 P<>S RCL 1 P<>S RTN    | LBL A STO 1 RTN
            digits join a keyed number | hp25 | NOP 2 *                         | 2 *
            a step clears minus zero | hp25 | ABS CHS NOP x<0 PI               | ABS CHS x<0 PI
            EEX after an underflow | hp25  | x^2 1000 +                         | x^2 EEX 3 +
            the display's format   | hp29c | LBL 0 FIX 4 RTN                    | LBL 0 RTN
            GTO i counts steps     | hp29c | LBL 0 8 CHS STO 0 GTO 1 RTN LBL 2 LBL 1 ABS ABS ABS ABS ABS GTO i \
                                           | LBL 0 8 CHS STO 0 GTO 1 RTN LBL 2 LBL 1 ABS GTO i
            """)
    void aWrongRewriteIsCaughtTwice(String trap, String model, String right, String wrong) {
        DecodedProgram original = DecodedProgram.of(Listing.of(RandomPrograms.keyed(model, right)));
        DecodedProgram planted = DecodedProgram.of(Listing.of(RandomPrograms.keyed(model, wrong)));
        EntryPoints entries = new EntryPoints(EntryPoints.all(original).names().subList(0, 1));
        Promise promise = Promise.usual(original, entries);

        assertThat(new Prover(original, promise).proves(planted)).isFalse();
        assertThat(new ShrinkTrial(original, planted, promise).firstDifference(1, 300))
                .isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            STO 1 RCL 1 LN          | X holds that number already; only Y, Z, T differ, which nothing reads afterwards
            CHS +                   | subtracting is adding the negative, digit for digit; only LAST X differs
            ENTER *                 | a square has the same digits as a number times itself
            x<>y +                  | the operands can come in another order
            EEX 2 /                 | percent divides by 100 exactly
            . 5 *                   | the reciprocal is exact
            5000 +                  | the same number takes fewer keys; nothing else changes
            ABS CLX                 | the program gets the same without it
            RCL 1 2 - STO 1 CLX     | adding a modest constant cannot overflow
            """)
    void saysWhy(String steps, String reason) {
        assertThat(shrink("hp29c", "LBL 0 " + steps + " RTN").rewrites())
                .anyMatch(rewrite -> rewrite.reason().startsWith(reason));
    }

    @Test
    void plainProgramsLoseAboutAFifth() throws Exception {
        List<Shrinking> all = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/plain"))) {
            for (Path file : files.toList()) {
                Program program = RandomPrograms.read(Files.readString(file));
                all.add(Shrinking.of(
                        program, List.of(program.model().id().equals("hp65") ? "A" : "0"), Keep.parse("x,registers")));
            }
        }

        assertThat(all.stream().mapToInt(Shrinking::after).sum())
                .isLessThan(all.stream().mapToInt(Shrinking::before).sum() * 82 / 100);
    }

    @Test
    void aNameStaysWithItsLabelAndGoesWithIt() {
        Program program = RandomPrograms.read("""
                source: hp65
                registers: mass
                LBL weigh  STO mass  RCL mass 9.80665 * R/S  RCL mass 2 / 9.80665 * GSB rounded RTN
                LBL rounded  INT RTN
                """);
        Shrinking shrinking = Shrinking.of(program, List.of("Weigh"), Keep.parse("x,registers"));
        Names names = Listing.of(shrinking.program()).names();

        assertThat(shrinking.rewrites()).extracting(Rewrite::before).contains("GSB rounded RTN");
        assertThat(shrinking.rewrites()).extracting(Rewrite::rule).contains("new subroutine");
        assertThat(names.labels()).containsOnlyKeys("weigh");
        assertThat(names.registers()).containsOnlyKeys("mass");
    }

    @Test
    void everyLabelIsAnEntryUnlessSomeAreNamed() {
        Program program = RandomPrograms.keyed("hp29c", "LN RTN LBL 5 SIN RTN");

        assertThat(Shrinking.of(program).entries()).containsExactly("top", "5");
        assertThat(Shrinking.of(program).program()).isSameAs(program);
        assertThat(Shrinking.of(program, List.of("TOP"), Keep.parse("x")).after())
                .isEqualTo(2);
        assertThatThrownBy(() -> Shrinking.of(program, List.of("7"), Keep.parse("x")))
                .hasMessageContaining("no label \"7\"");
    }

    @Test
    void whatIsKeptDecidesWhatCanGo() {
        Program program = RandomPrograms.keyed("hp29c", "LBL 0 STO 1 CHS + RTN");

        assertThat(Shrinking.of(program, List.of(), Keep.parse("x")).after()).isEqualTo(3);
        assertThat(Shrinking.of(program, List.of(), Keep.parse("x,registers")).after())
                .isEqualTo(4);
        assertThat(Shrinking.of(program, List.of(), Keep.parse("x,lastx,registers"))
                        .after())
                .isEqualTo(5);
    }

    @Test
    void anIndirectJumpLeavesTheProgramAlone() {
        Shrinking shrinking = shrink("hp29c", "LBL 0 ENTER * GTO i");

        assertThat(shrinking.rewrites()).isEmpty();
        assertThat(shrinking.notes()).singleElement().asString().contains("GTO i at step 4 may count steps");
    }

    @Test
    void commentsAndTheTitleStay() {
        Calculator calculator = Calculator.of("hp29c");
        calculator.loadText("""
                model: hp29c
                title: Square

                01  15 13 00  LBL 0  ; start
                02  31        ENTER  ; copy
                03  61        *      ; the square
                04  15 12     RTN
                """);

        assertThat(Shrinking.of(calculator.program()).program().toListing())
                .contains("title: Square", "; start", "; copy")
                .containsPattern("x\\^2 +; the square");
    }

    /** Dividing by these is taken for multiplying by their reciprocals, though a model's division has ways of its own. */
    @ParameterizedTest
    @ValueSource(strings = {"hp29c", "hp65"})
    void anExactReciprocalGivesTheSameDigits(String model) {
        MathFunction division = InstructionCatalog.of(MachineModel.named(model))
                .find(Effect.DROP, operation -> operation.function().formula() == Formula.QUOTIENT)
                .orElseThrow()
                .operation()
                .function();
        Random random = new Random(1);
        for (long twos = 1; twos < Packed.CARRY; twos *= 2) {
            for (long digits = twos; digits < Packed.CARRY; digits *= 5) {
                long divisor = Packed.round(digits, random.nextInt(80) - 40);
                long reciprocal = Terms.exactReciprocal(divisor);
                for (int i = 0; i < 200 && reciprocal != Packed.ZERO; i++) {
                    long y = Packed.round(random.nextLong(Packed.CARRY), random.nextInt(80) - 40);
                    assertThat(division.apply(y, divisor, new Registers(0)))
                            .isEqualTo(Arithmetic.multiply(y, reciprocal));
                }
            }
        }
    }

    private static Calculator after(Program program, String keys) {
        Calculator calculator = program.model().newCalculator();
        calculator.load(program);
        calculator.press(keys);
        return calculator;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RCL 2 RCL 1                 | 2 | 1
            RCL 2 RCL 1 R/S CLX         | 2 | 1
            RCL 1 RCL 2 x>y x<>y        | 2 | 1
            ENTER ENTER *               | 5 | 25
            RCL 2 STO 3 RCL 1 STO 4 x<>y | 1 | 2
            """)
    void aResultLeftInYIsKeptByDefault(String steps, int y, int x) {
        Program shrunk = Shrinking.of(RandomPrograms.keyed("hp29c", "LBL 0 " + steps + " RTN"))
                .program();

        Calculator calculator = after(shrunk, "1 STO 1 2 STO 2 5 GSB 0");

        assertThat(List.of(calculator.get(StackRegister.Y), calculator.x()))
                .containsExactly(Decimal.of(y), Decimal.of(x));
    }

    @Test
    void aFreshStartAfterAnErrorGivesTheRightAnswer() {
        Program program = RandomPrograms.keyed(
                "hp65", "LBL A STO 2 x<>y STO 1 RCL 1 x^2 1 - SQRT STO 3 RCL 2 x^2 1 - SQRT RCL 3 + RTN");

        // The roots of 24 and 48.
        assertThat(after(Shrinking.of(program).program(), "3 ENTER .5 A CLX 5 ENTER 7 A DSP . 3")
                        .display())
                .isEqualTo("11.827");
    }

    /** Keys act during the HP-67's pause, so the user may recall the register there. */
    @Test
    void whatAKeyInAPauseCanReachIsKept() {
        assertThat(shrink("hp67", "LBL A ABS STO 1 PAUSE CLX STO 1 RTN").rewrites())
                .isEmpty();
        assertThat(shrink("hp29c", "LBL 0 ABS STO 1 PAUSE CLX STO 1 RTN").rewrites())
                .isNotEmpty();
    }

    @Test
    void jumpsThatNameStepsAreRenumbered() {
        Program program = RandomPrograms.keyed(
                "hp25", "STO 1 RCL 1 ENTER * STO + 2 RCL 1 1 - x>=0 GTO 01 GTO 13 NOP RCL 2 R/S PI GTO 05");

        Shrinking shrinking = Shrinking.of(program);

        assertThat(shrinking.after()).isLessThanOrEqualTo(shrinking.before() - 3);
        assertThat(after(shrinking.program(), "3 R/S").x()).isEqualTo(Decimal.of(14));
    }

    @Test
    void anEntryAtAStepIsToldItsNewNumber() {
        Program program = RandomPrograms.keyed("hp25", "ENTER * GTO 00 LN");

        assertThat(Shrinking.of(program, List.of("top", "4")).notes()).containsExactly("GTO 04 R/S is now GTO 03 R/S");
    }

    @Test
    void runningOnIntoTheNextEntryIsKept() {
        Program program = RandomPrograms.keyed(
                "hp29c",
                "LBL 0 SIN COS TAN LN ABS STO 1 SIN COS TAN LN ABS CLX 4 RTN LBL 1 x^2 RTN LBL 2 SIN COS TAN LN ABS CHS RTN");

        assertThat(after(Shrinking.of(program).program(), "9 GSB 0 R/S").x()).isEqualTo(Decimal.of(16));
    }
}
