package dev.tendigit.workshop.coverage;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.ExecutedStep;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Program;
import dev.tendigit.core.Subscription;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.program.Listing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which steps of one program have run, and which ways its tests have gone, on any number of calculators in turn. A label
 * counts as run when a jump arrives at it.
 *
 * <pre>{@code
 * Coverage coverage = Coverage.of(calculator.program());
 * coverage.watch(calculator);
 * calculator.press("12 ENTER 18 GSB 0");
 * coverage.neverRan();
 * }</pre>
 */
public final class Coverage {
    private final Listing listing;
    private final List<Instruction> instructions;
    private final Lowering lowering;
    private final long[] counts;

    /** By its last step. */
    private final @Nullable Fork[] forks;

    /** By the step at which a jump arrives, the label that the machine has passed without executing it. */
    private final @Nullable Label[] labels;

    /** Steps that do nothing but fill the place that a test skips. No input may be able to reach them. */
    private final Set<Integer> padding = new HashSet<>();

    /**
     * A step that may skip: a comparison, a flag's test or a counter.
     *
     * @param steps one, or a prefix and its key
     * @param wentOn how often it went on to the next step
     */
    public record Test(List<Integer> steps, long wentOn, long skipped) {
        /** Its first step. */
        public int step() {
            return steps.get(0);
        }
    }

    private static final class Fork {
        final List<Integer> steps;
        final int target;
        long wentOn;
        long skipped;

        Fork(List<Integer> steps, int target) {
            this.steps = steps;
            this.target = target;
        }
    }

    private Coverage(Listing listing) {
        this.listing = listing;
        instructions = listing.instructions();
        lowering = Graph.lower(listing);
        counts = new long[lowering.capacity() + 1];
        forks = new Fork[counts.length];
        labels = new Label[counts.length];
        for (Label label : lowering.labels()) {
            labels[lowering.stepAt(label.address())] = label;
        }
        for (Node node : lowering.instructions(instructions.size())) {
            if (node.flow() instanceof Flow.Skip skip) {
                int last = node.steps().get(node.steps().size() - 1);
                forks[last] = new Fork(
                        node.steps(),
                        Lowering.stepAt(skip.target(), listing.model().capacity()));
                IntStream.range(last + 1, skip.target())
                        .filter(step -> lowering.node(step).operation().action() == Effect.NOTHING)
                        .forEach(padding::add);
            }
        }
    }

    /** Starts with nothing covered. */
    public static Coverage of(Program program) {
        return new Coverage(Listing.of(program));
    }

    /** The program, as it was given. */
    public Program program() {
        return listing;
    }

    /** Counts what this calculator executes whenever it holds just this program. Its runs are slower meanwhile. */
    public Subscription watch(Calculator calculator) {
        return calculator.onStep(new Counter(calculator));
    }

    /**
     * How often a step has run.
     *
     * @throws InputException if the model has no such step
     */
    public long count(int step) {
        return counts[listing.model().checkStep(step)];
    }

    /** The steps that are wanted to run: all, apart from a no-operation that only pads what a test skips. */
    public List<Integer> steps() {
        return IntStream.rangeClosed(1, instructions.size())
                .filter(step -> !padding.contains(step))
                .boxed()
                .toList();
    }

    /** Those of them that have not. */
    public List<Integer> neverRan() {
        return steps().stream().filter(step -> counts[step] == 0).toList();
    }

    /** The program's tests, in order. */
    public List<Test> tests() {
        List<Test> tests = new ArrayList<>();
        for (Fork fork : forks) {
            if (fork != null) {
                tests.add(new Test(fork.steps, fork.wentOn, fork.skipped));
            }
        }
        return tests;
    }

    /** How many outcomes of tests have been seen. Each test has two. */
    public int outcomesSeen() {
        return tests().stream()
                .mapToInt(test -> Long.signum(test.wentOn()) + Long.signum(test.skipped()))
                .sum();
    }

    /** The share of steps and outcomes, taken together, that have been seen: from 0 to 100. */
    public double percent() {
        int wanted = steps().size() + 2 * tests().size();
        return wanted == 0 ? 100 : 100.0 * (steps().size() - neverRan().size() + outcomesSeen()) / wanted;
    }

    private final class Counter implements Consumer<ExecutedStep> {
        private final Calculator calculator;
        private @Nullable Program held;
        private boolean ours;
        private int previous;

        /** The step to which the last one went on or skipped, if it was a test. */
        private int expected;

        Counter(Calculator calculator) {
            this.calculator = calculator;
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // Memory gives the same object until it is changed.
        public void accept(ExecutedStep executed) {
            Program now = calculator.program();
            if (now != held) {
                held = now;
                ours = now.model().equals(listing.model()) && now.instructions().equals(instructions);
            }
            if (ours) {
                ran(executed.step());
            }
        }

        private void ran(int step) {
            counts[step]++;
            Label label = labels[step];
            if (label != null && previous != step - 1 && expected != step) {
                for (int passed = label.step(); passed < step; passed++) {
                    counts[passed]++;
                }
            }
            Fork fork = forks[step];
            expected = 0;
            // A skip can land within an instruction of several steps, and its last step alone is no test.
            if (fork != null && (fork.steps.size() == 1 || previous == step - 1) && !calculator.error()) {
                expected = calculator.nextStep();
                fork.skipped += expected == fork.target ? 1 : 0;
                fork.wentOn += expected == fork.target ? 0 : 1;
            }
            previous = step;
        }
    }
}
