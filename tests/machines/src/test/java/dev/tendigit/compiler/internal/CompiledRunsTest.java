package dev.tendigit.compiler.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.Stop;
import dev.tendigit.core.spi.compiling.Compiler;
import dev.tendigit.core.spi.compiling.HotPrograms;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.program.Listing;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** That compiled code is what runs, when it should be and no sooner. */
final class CompiledRunsTest {
    private static final String COUNT = "LBL 0 STO 0 CLX LBL 1 1 + DSZ GTO 1 RTN";

    /** Each result is worked out by hand. The interpreter gets the last return, and one instruction between slices. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp29c | LBL 0 STO 0 CLX LBL 1 1 + DSZ GTO 1 RTN                            | 500 GSB 0 | 500
            hp29c | LBL 0 STO 0 CLX LBL 1 GSB 2 DSZ GTO 1 RTN LBL 2 GSB 3 LBL 3 1 + RTN | 500 GSB 0 | 1000
            hp29c | LBL 0 STO 0 LBL 1 RCL 0 STO i DSZ GTO 1 RCL 7 RCL .5 * RTN          | 29 GSB 0  | 105
            hp29c | LBL 0 3 CHS STO 0 RDN 1 - x>0 GTO i RTN                            | 500 GSB 0 | 0
            hp29c | LBL 0 4 STO 0 RDN GSB i GSB i RTN LBL 4 x^2 RTN                    | 3 GSB 0   | 81
            hp29c | LBL 0 STO 0 LBL 1 RCL 0 S+ DSZ GTO 1 MEAN RTN                      | 99 GSB 0  | 50
            hp65  | LBL A STO 8 CLX LBL 1 B DSZ GTO 1 RTN LBL B 2 + RTN                | 500 A     | 1000
            hp65  | LBL A 0 x=y NOP f 9 RTN                                            | 4 A       | 9
            hp65  | LBL A SF 1 TF 1 n! TF 2 n! RTN                                     | 3 A       | 6
            """)
    void wholeProgramsAreCompiled(String model, String program, String keys, long x) {
        CountingCompiler counting = new CountingCompiler(0);
        Calculator calculator = counting.calculator(model, program);

        Outcome outcome = calculator.press(keys);

        assertThat(calculator.x()).isEqualTo(Decimal.of(x));
        assertThat(outcome.steps() - counting.steps.get()).isBetween(1L, 1 + outcome.steps() / 50);
    }

    @Test
    void shortRunsOnManyThreadsHeatOneProgram() {
        CountingCompiler counting = new CountingCompiler(1000);
        Calculator first = counting.calculator("hp29c", COUNT);
        Snapshot loaded = first.snapshot();
        first.press("100 GSB 0");
        assertThat(counting.programs).hasValue(0);

        List<Calculator> calculators = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            calculators.add(counting.calculator("hp29c"));
        }
        calculators.parallelStream().forEach(calculator -> {
            for (int run = 0; run < 500; run++) {
                calculator.restore(loaded);
                assertThat(calculator.press(1 + run % 9 + " GSB 0").display()).isEqualTo(1 + run % 9 + ".00");
            }
        });

        assertThat(counting.programs).hasValue(1);
        assertThat(counting.steps).hasValueGreaterThan(40_000);
    }

    @Test
    void anEditedProgramIsAnotherProgram() {
        Calculator calculator = new CountingCompiler(0).calculator("hp29c", COUNT);
        calculator.press("50 GSB 0");

        assertThat(calculator.press("GTO . 0 5 :prgm 0 :run 50 GSB 0").display())
                .isEqualTo("500.00");
    }

    @Test
    void cancelStopsCompiledCodeThatNeverEnds() throws Exception {
        CountingCompiler counting = new CountingCompiler(0);
        Calculator calculator = counting.calculator("hp29c", "LBL 0 GTO 0");
        calculator.setMaxSteps(0);
        CompletableFuture<Outcome> run = CompletableFuture.supplyAsync(() -> calculator.press("GSB 0"));
        while (counting.steps.get() == 0 && !run.isDone()) {
            Thread.sleep(1);
        }

        calculator.cancel();

        assertThat(run.get(1, TimeUnit.MINUTES).stopped()).contains(Stop.CANCELLED);
    }

    @Test
    void codeIsCollectedOnceItsProgramIsForgotten() {
        List<WeakReference<Class<?>>> classes = new ArrayList<>();
        Compiler noting = program -> {
            BlockPlan plan = new BlockPlan(program);
            GeneratedCode routine = GeneratedCode.define(BytecodeCompiler.translate(plan));
            classes.add(new WeakReference<>(routine.getClass()));
            return new CompiledProgram(plan, routine);
        };
        HotPrograms usual = new HotPrograms(0, noting).share();
        Calculator calculator = Calculator.of("hp29c");
        usual.share();
        for (int n = 0; n < 500; n++) {
            calculator.press(":prgm CLEAR PRGM LBL 0 " + n + " RTN :run GSB 0");
        }

        System.gc();

        assertThat(classes).hasSize(500);
        assertThat(classes.stream().filter(type -> type.get() != null)).hasSizeBetween(1, 150);
        assertThat(calculator.press("GSB 0").display()).isEqualTo("499.00");
    }

    @ParameterizedTest
    @CsvSource({
        "hp29c,STO / i",
        "hp29c,GSB i",
        "hp29c,DSZ",
        "hp29c,->P",
        "hp29c,GSB 1 RTN LBL 1",
        "hp65,A RTN",
        "hp65,/",
        "hp67,GSB i",
        "hp67,STO / i"
    })
    void evenTheLongestCodeIsShortEnoughForTheJvmToCompile(String model, String steps) {
        Calculator calculator = Calculator.of(model);
        calculator.press(":prgm CLEAR PRGM " + (model.equals("hp65") ? "LBL A " : ""));
        while (calculator.program().instructions().size() < calculator.model().capacity() - 3) {
            calculator.press(steps);
        }
        BlockPlan plan = new BlockPlan(Graph.lower(Listing.of(calculator.program())));

        List<Integer> lengths = new ArrayList<>();
        BytecodeCompiler.split(plan, (part, bytecode) -> lengths.add(bytecode.length()));

        assertThat(lengths).isNotEmpty().allMatch(length -> length <= BytecodeCompiler.LONGEST_METHOD);
    }

    @Test
    void aProgramThatIsCompiledInPartsRunsAsItDoesInterpreted() {
        String program = "LBL A STO 0 LBL 1 " + "RCL 1 3 * 7 + STO 2 x>0 STO + 3 RCL 2 4 / FRAC STO 1 GSB 2 ".repeat(14)
                + "1 STO - 0 STO I RCL 0 x!=0 GTO i RTN LBL 2 STO + 4 RTN";
        CountingCompiler compiler = new CountingCompiler(0);
        Calculator compiled = compiler.calculator("hp67", program);
        Calculator interpreted = new CountingCompiler(CountingCompiler.NEVER).calculator("hp67", program);
        assertThat(new BytecodeCompiler().compile(Graph.lower(Listing.of(compiled.program()))))
                .isInstanceOf(CompiledParts.class);

        Outcome outcome = compiled.press("200 A");

        assertThat(outcome.seconds()).isEqualTo(interpreted.press("200 A").seconds());
        assertThat(compiled.snapshot()).isEqualTo(interpreted.snapshot());
        assertThat(compiler.steps.get()).isGreaterThan(outcome.steps() * 9 / 10);
    }
}
