package dev.tendigit.benchmarks;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import java.math.BigDecimal;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One whole run of a program is one operation. Every run's result is checked. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
// A heap that is touched beforehand spares the baseline, which allocates, the system's first use of each page.
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"})
public class Programs {
    /** An emulated calculator with a workload in it. */
    @State(Scope.Thread)
    @SuppressWarnings("NullAway.Init") // JMH fills the fields.
    public static class Emulated {
        @Param
        public Workload workload;

        Calculator calculator;
        Decimal expected;

        @Setup
        public void keyIn() {
            calculator = workload.calculator();
            expected = Decimal.parse(workload.result);
        }
    }

    /** The baseline with a workload in it. */
    @State(Scope.Thread)
    @SuppressWarnings("NullAway.Init") // JMH fills the fields.
    public static class Plain {
        @Param
        public Workload workload;

        Baseline baseline;
        BigDecimal input;
        double expected;

        @Setup
        public void decode() {
            baseline = new Baseline(workload.calculator().program());
            input = new BigDecimal(workload.input);
            expected = Double.parseDouble(workload.result);
        }
    }

    @Benchmark
    public Decimal tendigit(Emulated state) {
        state.calculator.press(state.workload.start());
        Decimal x = state.calculator.x();
        check(x.equals(state.expected), state.workload, x);
        return x;
    }

    @Benchmark
    public double baseline(Plain state) {
        double x = state.baseline.run(state.input).doubleValue();
        // Its functions are not the machine's, so its savage only comes near.
        check(Math.abs(x - state.expected) <= (state.workload == Workload.HP29C_SAVAGE ? 1 : 0), state.workload, x);
        return x;
    }

    private static void check(boolean right, Workload workload, Object x) {
        if (!right) {
            throw new IllegalStateException(workload + " gave " + x + ", not " + workload.result);
        }
    }
}
