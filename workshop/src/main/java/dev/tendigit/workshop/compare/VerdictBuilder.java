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
    record CaseResult(
            Outcome a,
            Outcome b,
            List<Note> stops,
            boolean errs,
            boolean differs,
            @Nullable Difference details) {}

    /** Copies what the verdict needs out of a case. Any thread may call this. */
    CaseResult read(Case a, Case b, List<String> differing) {
        List<Note> stops = new ArrayList<>(0);
        a.stopped().ifPresent(stop -> stops.add(stop.about("A")));
        b.stopped().ifPresent(stop -> stops.add(stop.about("B")));
        Difference details = differing.isEmpty() || first != null
                ? null
                : new Difference(a.named(), differing, ending(a), ending(b));
        return new CaseResult(a.outcome(), b.outcome(), stops, errs(a) && errs(b), !differing.isEmpty(), details);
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
    List<Note> add(CaseResult result) {
        cases++;
        errors += result.errs() ? 1 : 0;
        differences += result.differs() ? 1 : 0;
        stopped += result.stops().isEmpty() ? 0 : 1;
        stepsA += result.a().steps();
        stepsB += result.b().steps();
        secondsA += result.a().seconds();
        secondsB += result.b().seconds();
        if (first == null) {
            first = result.details();
        }
        if (hinted || (result.a().hints().isEmpty() && result.b().hints().isEmpty())) {
            return result.stops();
        }
        hinted = true;
        return Stream.of(result.a().hints(), result.b().hints(), result.stops())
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
