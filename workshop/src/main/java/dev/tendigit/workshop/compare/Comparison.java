package dev.tendigit.workshop.compare;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Note;
import dev.tendigit.workshop.Keep;
import dev.tendigit.workshop.sweep.Cases;
import dev.tendigit.workshop.sweep.Sweep;
import java.math.BigDecimal;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/**
 * Runs two calculators, which may be of different models, on every case. It compares X and the error at
 * every stop, and the pauses.
 *
 * <pre>{@code
 * Verdict verdict = Comparison.of(older, newer).run("{a} ENTER {b} GSB 0", Cases.of("a", "1..1000").and("b", "1..1000"));
 * verdict.agrees();
 * }</pre>
 */
public final class Comparison {
    private final Calculator a;
    private final Calculator b;
    private Set<Keep> kept = Set.of(Keep.X);
    private BigDecimal within = BigDecimal.ZERO;
    private DoubleConsumer progress = share -> {};
    private Consumer<Note> noteListener = message -> {};

    private Comparison(Calculator a, Calculator b) {
        this.a = a;
        this.b = b;
    }

    /** Each case starts from these machines, as in a {@link Sweep}. */
    public static Comparison of(Calculator a, Calculator b) {
        return new Comparison(a, b);
    }

    /** Compares these in place of X. The pauses and the error are always compared. */
    public Comparison keep(Set<Keep> parts) {
        kept = Set.copyOf(parts);
        return this;
    }

    /**
     * Lets two numbers differ by this share of the larger.
     *
     * @throws InputException if it is negative, or no number
     */
    public Comparison within(double share) {
        if (!Double.isFinite(share) || share < 0) {
            throw new InputException("a relative difference is 0 or more, such as 1e-8, unlike " + share);
        }
        within = BigDecimal.valueOf(share);
        return this;
    }

    /** See {@link Sweep#onProgress}. */
    public Comparison onProgress(DoubleConsumer listener) {
        progress = listener;
        return this;
    }

    /** Tells the listener, on the calling thread, of each case that reaches a bound, and once of doubtful keys. */
    public Comparison onNote(Consumer<Note> listener) {
        noteListener = listener;
        return this;
    }

    /**
     * Presses the same keys on both.
     *
     * @throws InputException if there are no cases, and as {@link Sweep#of} does
     */
    public Verdict run(String keys, Cases cases) {
        return run(keys, keys, cases, true);
    }

    /** Presses other keys on each. Their stops need not match, so only the pauses and the end of each case are compared. */
    public Verdict run(String keysA, String keysB, Cases cases) {
        return run(keysA, keysB, cases, false);
    }

    private Verdict run(String keysA, String keysB, Cases cases, boolean comparesStops) {
        CaseComparator comparator = new CaseComparator(a.program(), b.program(), kept, within, comparesStops);
        VerdictBuilder builder = new VerdictBuilder();
        Sweep.of(a, keysA, cases)
                .recordStops()
                .onProgress(progress)
                .runBeside(
                        Sweep.of(b, keysB, cases).recordStops(),
                        (ofA, ofB) -> builder.read(ofA, ofB, comparator.differences(ofA, ofB)),
                        result -> {
                            builder.add(result).forEach(noteListener);
                        });
        return builder.verdict();
    }
}
