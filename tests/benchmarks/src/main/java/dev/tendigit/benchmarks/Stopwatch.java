package dev.tendigit.benchmarks;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Snapshot;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/** Times one workload on whichever build is on the class path. It uses only what every release has. */
public final class Stopwatch {
    /** The name for one case of a sweep: a snapshot is restored, and a short run is keyed. */
    static final String SWEEP = "sweep";

    private static final long NANOS_IN_ALL = 2_500_000_000L;
    private static final long NANOS_IN_A_LAP = 2_000_000;

    private Stopwatch() {}

    /** Prints the nanoseconds of a run, in the best lap. That is a warm one, which nothing else disturbed. */
    public static void main(String[] args) {
        Runnable run = args[0].equals(SWEEP) ? sweep() : whole(Workload.valueOf(args[0]));
        // The thread's own time, so that the JVM gets warm even on a busy machine.
        ThreadMXBean thread = ManagementFactory.getThreadMXBean();
        double best = Double.MAX_VALUE;
        while (thread.getCurrentThreadCpuTime() < NANOS_IN_ALL) {
            long start = System.nanoTime();
            int runs = 0;
            do {
                run.run();
                runs++;
            } while (System.nanoTime() - start < NANOS_IN_A_LAP);
            best = Math.min(best, (double) (System.nanoTime() - start) / runs);
        }
        System.out.println(best);
    }

    private static Runnable whole(Workload workload) {
        Calculator calculator = workload.calculator();
        Decimal expected = Decimal.parse(workload.result);
        return () -> press(workload.start(), calculator, expected);
    }

    /** The Collatz sequences of 1, 2 and 3 have eight terms after their first. */
    private static Runnable sweep() {
        Calculator calculator = Workload.HP29C_COLLATZ.calculator();
        Snapshot loaded = calculator.snapshot();
        Decimal expected = Decimal.of(8);
        return () -> {
            calculator.restore(loaded);
            press("3 GSB 0", calculator, expected);
        };
    }

    private static void press(String keys, Calculator calculator, Decimal expected) {
        calculator.press(keys);
        if (!calculator.x().equals(expected)) {
            throw new IllegalStateException(keys + " gave " + calculator.x() + ", not " + expected);
        }
    }
}
