package dev.tendigit.benchmarks;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Times each program of the HP-25 and HP-67 against the same on the model whose mathematics it shares. The two run in
 * turn and are timed by processor time, so that a busy machine slows both alike.
 */
final class Siblings {
    private static final double MOST_RATIO = 1.5;
    private static final long NANOS_FOR_A_PAIR = 4_000_000_000L;
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

    private record Pair(Workload timed, Workload sibling) {}

    private static final List<Pair> PAIRS = List.of(
            new Pair(Workload.HP25_RANDOM, Workload.HP65_RANDOM),
            new Pair(Workload.HP25_SAVAGE, Workload.HP65_SAVAGE),
            new Pair(Workload.HP25_COLLATZ, Workload.HP65_COLLATZ),
            new Pair(Workload.HP67_RANDOM, Workload.HP29C_RANDOM),
            new Pair(Workload.HP67_SAVAGE, Workload.HP29C_SAVAGE),
            new Pair(Workload.HP67_COLLATZ, Workload.HP29C_COLLATZ));

    private Siblings() {}

    /** Prints a table of docs/performance.md, if any of these programs is wanted. */
    static void print(Pattern wanted) {
        List<Pair> pairs = PAIRS.stream()
                .filter(pair -> wanted.matcher(pair.timed().title()).find())
                .toList();
        if (!pairs.isEmpty()) {
            System.out.printf("%n| Program | Beside | Times as long | At most %s |%n|---|---|--:|---|%n", MOST_RATIO);
        }
        for (Pair pair : pairs) {
            double ratio = ratio(pair);
            System.out.printf(
                    "| %s | %s | %.2f | %s |%n",
                    pair.timed().title(), pair.sibling().title(), ratio, ratio <= MOST_RATIO ? "yes" : "NO");
        }
    }

    /** Of the best run of each, by which time the JVM is warm. */
    private static double ratio(Pair pair) {
        Calculator timed = pair.timed().calculator();
        Calculator sibling = pair.sibling().calculator();
        long best = Long.MAX_VALUE;
        long bestOfSibling = Long.MAX_VALUE;
        for (long end = CLOCK.getCurrentThreadCpuTime() + NANOS_FOR_A_PAIR; CLOCK.getCurrentThreadCpuTime() < end; ) {
            best = Math.min(best, nanos(pair.timed(), timed));
            bestOfSibling = Math.min(bestOfSibling, nanos(pair.sibling(), sibling));
        }
        return (double) best / bestOfSibling;
    }

    private static long nanos(Workload workload, Calculator calculator) {
        long start = CLOCK.getCurrentThreadCpuTime();
        calculator.press(workload.start());
        long nanos = CLOCK.getCurrentThreadCpuTime() - start;
        if (!calculator.x().equals(Decimal.parse(workload.result))) {
            throw new IllegalStateException(workload.title() + " gave " + calculator.x());
        }
        return nanos;
    }
}
