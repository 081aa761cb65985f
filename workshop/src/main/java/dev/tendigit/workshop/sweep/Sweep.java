package dev.tendigit.workshop.sweep;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The same keys for many cases, each from the same machine. Cases run on all cores and come out in order, in constant
 * memory. Interrupting the calling thread ends a sweep with a {@link
 * java.util.concurrent.CancellationException}.
 *
 * <pre>{@code
 * Sweep.of(calculator, "{a} ENTER {b} GSB 0", Cases.of("a", "1..100").and("b", "6,10,15"))
 *         .run(each -> each + ": " + each.calculator().display(), System.out::println);
 * }</pre>
 */
public final class Sweep {
    private final Cases cases;
    private final PreparedKeys prepared;
    private DoubleConsumer progress = share -> {};
    private boolean recordsStops;
    private long done;

    private Sweep(Calculator start, String keys, Cases cases) {
        this.cases = cases;
        prepared = new PreparedKeys(start, keys, cases);
    }

    /**
     * A sweep from this calculator as it is now, within its bounds. The calculator itself is left alone, and its
     * listeners and breakpoints hear nothing. The keys may read cards, but not write them.
     *
     * @param keys the keystroke notation, in which {@code {NAME}} keys a value
     * @throws InputException if the keys are refused, or have a name that the cases do not
     */
    public static Sweep of(Calculator start, String keys, Cases cases) {
        return new Sweep(start, keys, cases);
    }

    /** Tells the listener, on the calling thread, what share of the cases is done, if their number is known. */
    public Sweep onProgress(DoubleConsumer listener) {
        progress = listener;
        return this;
    }

    /** Makes each case keep its {@link Case#stops}. */
    public Sweep recordStops() {
        recordsStops = true;
        return this;
    }

    /**
     * Runs every case.
     *
     * @param read takes what is wanted from a case, on any thread
     * @param inOrder is given each result in turn, on the calling thread
     * @throws InputException at once if the keys do not use every name; and if the keys of a case are refused, once the
     *     cases before it have been given
     */
    public <T> void run(Function<Case, T> read, Consumer<? super T> inOrder) {
        work(prepared::uses, () -> prepared.newRunner(recordsStops).andThen(read), inOrder);
    }

    /** As {@link #run}, with the results gathered. */
    public <T> List<T> toList(Function<Case, T> read) {
        List<T> results = new ArrayList<>();
        run(read, results::add);
        return results;
    }

    /**
     * As {@link #run}, with each case run on another sweep's machine and keys too.
     *
     * @throws IllegalArgumentException unless both were made with the same {@link Cases}
     */
    public <T> void runBeside(Sweep other, BiFunction<Case, Case, T> read, Consumer<? super T> inOrder) {
        if (!other.cases.equals(cases)) {
            throw new IllegalArgumentException("the sweeps have different cases");
        }
        work(
                name -> prepared.uses(name) || other.prepared.uses(name),
                () -> {
                    Function<List<String>, Case> ours = prepared.newRunner(recordsStops);
                    Function<List<String>, Case> theirs = other.prepared.newRunner(recordsStops);
                    return values -> read.apply(ours.apply(values), theirs.apply(values));
                },
                inOrder);
    }

    /** A table may have columns that are only carried along. */
    private void requireEveryName(IntPredicate used) {
        int columns = cases.rows().names().size();
        if (columns > 0 && IntStream.range(0, columns).noneMatch(used)) {
            throw new InputException("the keys use none of the table's names, such as {"
                    + cases.names().get(0) + "}");
        }
        for (int i = columns; i < cases.names().size(); i++) {
            String name = cases.names().get(i);
            if (!used.test(i)) {
                throw new InputException(InputException.quote(name)
                        + " is given values that are unused: the keys have no {" + name + "}");
            }
        }
    }

    private <T> void work(IntPredicate used, Supplier<Function<List<String>, T>> workers, Consumer<? super T> inOrder) {
        requireEveryName(used);
        double count = cases.count();
        done = 0;
        new Workers<T>(new Combinations(cases, used)).run(workers, result -> {
            inOrder.accept(result);
            if (!Double.isNaN(count)) {
                progress.accept(++done / count);
            }
        });
    }
}
