package dev.tendigit.workshop.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Snapshot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
final class SweepTest {
    private final Calculator calculator = Calculator.of("hp29c");

    private List<String> lines(String keys, Cases cases) {
        return Sweep.of(calculator, keys, cases).toList(CaseReport::line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1..4                    | 1 2 3 4
            -1..1                   | -1 0 1
            0..1:0.25               | 0 0.25 0.5 0.75 1
            0.1..0.3:0.1            | 0.1 0.2 0.3
            0..1:.3                 | 0 0.3 0.6 0.9
            3..1:-1                 | 3 2 1
            5..5                    | 5
            1.5..3                  | 1.5 2.5
            0..200:100              | 0 100 200
            6, 10,1..2              | 6 10 1 2
            1e-20..2e-20:5e-21      | 1e-20 1.5e-20 2e-20
            9999999999..1e10        | 9999999999 1e10
            0.1234567891..0.2:0.05  | 1.234567891e-1 1.734567891e-1
            """)
    void valuesAreExactAndAreKeyedExactly(String text, String values) {
        assertThat(Values.parse(text)).containsExactly(values.split(" "));
        for (Model model : Model.all()) {
            Sweep.of(model.newCalculator(), "{a} ENTER", Cases.of("a", text))
                    .run(
                            each -> List.of(
                                    each.calculator().x(),
                                    Decimal.parse(each.values().get(0))),
                            pair -> assertThat(pair.get(0)).isEqualTo(pair.get(1)));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {a}       | 1..x          | is no range
            {a}       | 1...3         | is no range
            {a}       | 1..           | is no range
            {a}       | 1..3:0        | never ends
            {a}       | 3..1          | would have to be -1
            {a}       | 1..1e12       | more than ten digits
            {a}       | 1..2:1e-11    | more than ten digits
            {a}       | 1..1e100      | out of range
            {a}       | 1,,2          | one number or one key
            {a}       | 1,#           | one number or one key
            {a}       | 1,2 3         | one number or one key
            {a}       | 1,sni         | a=sni: unknown key
            STO {a}   | 1..13         | a=13:
            {a} {b}   | 1             | unknown name "{b}"
            2 SQRT    | 1             | unused
            2 # {a}   | 1             | unused
            """)
    void isRefusedBeforeAnyCaseRuns(String keys, String values, String message) {
        List<String> ran = new ArrayList<>();
        assertThatThrownBy(
                        () -> Sweep.of(calculator, keys, Cases.of("a", values)).run(Case::toString, ran::add))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
        assertThat(ran).isEmpty();
    }

    @Test
    void everyCaseStartsFromTheSameMachineAndTheLastNameVariesFastest() {
        calculator.press("100 STO 1 FIX 0");
        Snapshot before = calculator.snapshot();
        List<String> expected = new ArrayList<>();
        for (int a = -20; a <= 2000; a++) {
            for (int b : List.of(6, 10, 15)) {
                expected.add(a + "\t" + b + "\t" + (100 + a * b) + ".");
            }
        }

        assertThat(lines(
                        "{a} ENTER {b} * STO + 1 RCL 1",
                        Cases.of("a", "-20..2000").and("b", "6,10,15")))
                .isEqualTo(expected);
        assertThat(calculator.snapshot()).isEqualTo(before);
    }

    @Test
    void aValueMayBeAKeyAnOperandOrPartOfANumber() {
        assertThat(lines("FIX {n} 1e{n} {f}", Cases.of("n", "1..2").and("f", "log,1/x")))
                .containsExactly("1\tlog\t1.0", "1\t1/x\t0.1", "2\tlog\t2.00", "2\t1/x\t0.01");
    }

    /** Keys that are read in pieces, on a calculator that is used again, must do what they do written out on a new one. */
    @Test
    void aCaseIsItsKeysWithTheValuesWrittenIn() {
        Random random = new Random(15);
        List<String> words = List.of(
                "{a}", "{a}", "{b}", "1{a}", "ENTER", "ENTER", "STO", "STO 1", "RCL 1", "f", "g", "GTO", "R down", "x",
                "=", "/", "2", "CHS", "EEX", "sin", "RAD", "R/S", "SST", "0 1/x", ":prgm", ":after");
        List<String> values = List.of("0", "1", "7", "04", "12", "-3", ".5", "1e3", "f", "CHS");
        List<String> starts = List.of("", "", "", "f", "1.2 EEX", "0 CHS", "0 1/x", "5 STO 1 GRD");
        int compared = 0;
        for (int i = 0; i < 2_000; i++) {
            Model model = Model.named(i % 2 == 0 ? "hp29c" : "hp65");
            String start =
                    (i % 2 == 0 ? ":prgm PAUSE GSB 1 RTN LBL 1 + R/S FIX 4" : ":prgm SF 1 B RTN LBL B + R/S DSP 4")
                            + " :run RTN " + pick(starts, random);
            String keys = random.ints(random.nextInt(5), 0, words.size())
                            .mapToObj(words::get)
                            .collect(Collectors.joining(" "))
                    + " {b} " + pick(words, random);
            Function<List<String>, Case> runner;
            try {
                runner = new PreparedKeys(
                                after(start, model), keys, Cases.of("a", "1").and("b", "1"))
                        .newRunner(false);
            } catch (InputException refused) {
                continue;
            }
            String a = "1";
            for (int turn = 0; turn < 4; turn++) {
                a = turn % 2 == 0 ? pick(values, random) : a;
                String b = pick(values, random);
                Calculator byHand = after(start, model);
                Outcome expected;
                try {
                    expected = byHand.press(keys.replace("{a}", a).replace("{b}", b));
                } catch (InputException refused) {
                    continue;
                }
                Case ran = runner.apply(List.of(a, b));
                assertThat(allOf(ran.calculator(), ran.outcome()))
                        .as("%s, then %s with %s", start, keys, ran)
                        .isEqualTo(allOf(byHand, expected));
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(4_000);
    }

    private static String pick(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static Calculator after(String keys, Model model) {
        Calculator fresh = model.newCalculator();
        fresh.press(keys);
        return fresh;
    }

    private static List<Object> allOf(Calculator calculator, Outcome outcome) {
        return List.of(calculator.snapshot(), outcome.hints(), outcome.steps(), outcome.seconds(), outcome.pauses());
    }

    @Test
    void aCaseAtABoundIsReportedAndTheRestGoOn() {
        calculator.press(":prgm LBL 0 x=0 GTO 0 RTN :run");
        calculator.setMaxSteps(300);

        assertThat(Sweep.of(calculator, "{a} GSB 0", Cases.of("a", "-1..1"))
                        .toList(each -> each.stopped().map(Object::toString).orElse("")))
                .satisfiesExactly(
                        stop -> assertThat(stop).isEmpty(),
                        stop -> assertThat(stop).startsWith("a=0: stopped after 300 steps"),
                        stop -> assertThat(stop).isEmpty());
    }

    @Test
    void aLateRefusalComesAfterTheCasesBeforeIt() {
        Values unforeseen = () -> Stream.concat(Collections.nCopies(700, "1").stream(), Stream.of("oops", "2"))
                .iterator();
        List<String> given = new ArrayList<>();

        assertThatThrownBy(() -> Sweep.of(calculator, "{a}", Cases.ONE.and("a", unforeseen))
                        .run(Case::toString, given::add))
                .hasMessageStartingWith("a=oops: unknown key");
        assertThat(given).hasSize(700);
    }

    @Test
    void anEndlessSweepKeepsOnlyALittleAheadAndCanBeInterrupted() {
        AtomicLong made = new AtomicLong();
        AtomicLong taken = new AtomicLong();
        Values endless =
                () -> Stream.generate(() -> "" + made.incrementAndGet()).iterator();
        long mostAhead = 2_000L * Runtime.getRuntime().availableProcessors();

        assertThatThrownBy(() -> Sweep.of(calculator, "{a}", Cases.ONE.and("a", endless))
                        .run(Case::toString, line -> {
                            assertThat(made.get() - taken.incrementAndGet()).isLessThan(mostAhead + 1_000);
                            if (taken.get() == 20_000) {
                                Thread.currentThread().interrupt();
                            }
                        }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aSpreadsheetGetsNumbersAsNumbersAndNoFormula() {
        assertThat(Sweep.of(calculator, "{a} ENTER 4 {f}", Cases.of("a", "-2").and("f", "/,+"))
                        .toList(CaseReport::csv))
                .containsExactly("-2,/,-0.50,-0.5,false,,0,0.0,", "-2,'+,2.00,2,false,,0,0.0,");
    }
}
