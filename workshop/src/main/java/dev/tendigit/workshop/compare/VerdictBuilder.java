package dev.tendigit.workshop.compare;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Note;
import dev.tendigit.core.Outcome;
import dev.tendigit.workshop.sweep.Case;
import dev.tendigit.workshop.sweep.Readout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Verdict} as it builds up. */
final class VerdictBuilder {
    private long cases;
    private long differences;
    private long stopped;
    private long errors;
    private boolean hinted;
    private long stepsA;
    private long stepsB;
    private double secondsA;
    private double secondsB;
    private volatile @Nullable Difference first;

    /** What came of one case on both machines. The details of a difference are left out once the first is known. */
    record Pair(
            Outcome a,
            Outcome b,
            List<Note> stops,
            boolean errs,
            boolean differs,
            @Nullable Difference details) {}

    /** Any thread may call this. */
    Pair read(Case a, Case b, List<String> differing) {
        List<Note> stops = new ArrayList<>(0);
        a.stopped().ifPresent(stop -> stops.add(stop.about("A")));
        b.stopped().ifPresent(stop -> stops.add(stop.about("B")));
        Difference details = differing.isEmpty() || first != null
                ? null
                : new Difference(a.named(), differing, ending(a), ending(b));
        return new Pair(a.outcome(), b.outcome(), stops, errs(a) && errs(b), !differing.isEmpty(), details);
    }

    /** A later key may have dismissed the only thing that the case gave. */
    private static boolean errs(Case ended) {
        return ended.calculator().error()
                || (!ended.stops().isEmpty() && ended.stops().stream().allMatch(Readout::error));
    }

    private static Difference.Ending ending(Case ended) {
        return new Difference.Ending(ended.calculator().snapshot(), ended.outcome());
    }

    /** Gives what the user should be told of the case. */
    List<Note> add(Pair pair) {
        cases++;
        errors += pair.errs() ? 1 : 0;
        differences += pair.differs() ? 1 : 0;
        stopped += pair.stops().isEmpty() ? 0 : 1;
        stepsA += pair.a().steps();
        stepsB += pair.b().steps();
        secondsA += pair.a().seconds();
        secondsB += pair.b().seconds();
        if (first == null) {
            first = pair.details();
        }
        if (hinted || (pair.a().hints().isEmpty() && pair.b().hints().isEmpty())) {
            return pair.stops();
        }
        hinted = true;
        return Stream.of(pair.a().hints(), pair.b().hints(), pair.stops())
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    Verdict verdict() {
        if (cases == 0) {
            throw new InputException("there are no cases to compare");
        }
        double count = (double) cases;
        return new Verdict(
                cases,
                differences,
                stopped,
                errors,
                Optional.ofNullable(first),
                new Verdict.Mean(stepsA / count, secondsA / count),
                new Verdict.Mean(stepsB / count, secondsB / count));
    }
}
