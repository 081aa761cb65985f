package dev.tendigit.core.spi.driver;

import dev.tendigit.core.Note;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Stop;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.operation.Cost;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The outcome of a line of keys, as it builds up. */
final class Tally implements Outcome {
    private final long stepsBefore;
    private final long ticksBefore;
    private List<Note> hints;

    /** Made at the first pause, since a script's sweep keeps the outcome of every case. */
    private @Nullable List<String> pauses;

    private @Nullable Stop stop;
    private String display = "";
    private long steps;
    private long ticks;

    Tally(Machine machine, List<Note> hints) {
        stepsBefore = machine.steps;
        ticksBefore = machine.ticks;
        this.hints = List.copyOf(hints);
    }

    static double secondsOf(long ticks) {
        return ticks / (1000.0 * Cost.TICKS_PER_MILLISECOND);
    }

    void noted(List<Note> notes) {
        hints = Stream.concat(hints.stream(), notes.stream()).toList();
    }

    void paused(String shown) {
        if (pauses == null) {
            pauses = new ArrayList<>();
        }
        if (pauses.size() < Driver.MOST_PAUSES_KEPT) {
            pauses.add(shown);
        }
    }

    /** A bound that was reached stays on record, even if a later key of the line runs to a breakpoint. */
    void stoppedBy(Stop reason) {
        if (reason == Stop.CANCELLED || (stop != Stop.STEPS && stop != Stop.PAUSES)) {
            stop = reason;
        }
    }

    boolean isCancelled() {
        return stop == Stop.CANCELLED;
    }

    Outcome finish(Machine machine) {
        display = Digits.asText(machine.panel());
        steps = machine.steps - stepsBefore;
        ticks = machine.ticks - ticksBefore;
        return this;
    }

    @Override
    public String display() {
        return display;
    }

    @Override
    public List<String> pauses() {
        return pauses == null ? List.of() : Collections.unmodifiableList(pauses);
    }

    @Override
    public long steps() {
        return steps;
    }

    @Override
    public double seconds() {
        return secondsOf(ticks);
    }

    @Override
    public Optional<Stop> stopped() {
        return Optional.ofNullable(stop);
    }

    @Override
    public List<Note> hints() {
        return hints;
    }

    @Override
    public String toString() {
        return display;
    }
}
