package dev.tendigit.workshop.sweep;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Note;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.spi.driver.BreakpointSyntax;
import dev.tendigit.core.spi.driver.Driver;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A case that has just been run. Its calculator is soon used for another, so read what is wanted and keep only that. */
public final class Case {
    private final Cases cases;
    private final List<String> values;
    private final Driver calculator;
    private final Outcome outcome;
    private final List<Readout> stops;
    private final List<Decimal> paused;

    Case(
            Cases cases,
            List<String> values,
            Driver calculator,
            Outcome outcome,
            List<Readout> stops,
            List<Decimal> paused) {
        this.paused = paused;
        this.stops = stops;
        this.cases = cases;
        this.values = values;
        this.calculator = calculator;
        this.outcome = outcome;
    }

    /** Its values, in the order of the names. */
    public List<String> values() {
        return values;
    }

    /** Its values by their names, in order. */
    public Map<String, String> named() {
        return cases.named(values);
    }

    /** The machine as the keys have left it. */
    public Calculator calculator() {
        return calculator;
    }

    /** What came of the keys. */
    public Outcome outcome() {
        return outcome;
    }

    /** The numbers that the keys have left. */
    public Readout readout() {
        return new Readout(calculator);
    }

    /** The numbers at each stop of the program and at each error, if the sweep {@linkplain Sweep#recordStops records them}. */
    public List<Readout> stops() {
        return stops;
    }

    /** X at each pause, if the sweep records the stops. */
    public List<Decimal> paused() {
        return paused;
    }

    /** If it reached a bound, a line that says so with its values. */
    public Optional<Note> stopped() {
        return outcome.stopped()
                .map(stop -> BreakpointSyntax.explain(stop, calculator))
                .map(note -> values.isEmpty() ? note : note.about(toString()));
    }

    /** Its values, as in {@code a=1 b=6}. */
    @Override
    public String toString() {
        return cases.describe(values);
    }
}
