package dev.tendigit.core.spi.driver;

import dev.tendigit.core.Snapshot;
import dev.tendigit.core.Stop;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.machine.Machine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The way back through a run. A machine is deterministic, so a snapshot now and then is enough: to go back is to restore
 * an earlier one and execute forward from it.
 */
final class History {
    private static final int STEPS_BETWEEN = 500;
    private static final long REACH = 2_000_000;
    private static final int MOST_CHECKPOINTS = 20_000 + (int) (REACH / STEPS_BETWEEN);

    /** A machine before a step. One that is not {@code touched} is just what the steps before it have left. */
    private record Checkpoint(long step, Snapshot state, boolean touched) {}

    /** A moment to go back to, and why. */
    private record Hit(long step, @Nullable Stop why) {}

    private final Machine machine;
    private final Deque<Checkpoint> checkpoints = new ArrayDeque<>();
    private boolean on;
    private long now;

    /** Whether anything but a step has changed the machine since the last one. */
    private boolean touched = true;

    History(Machine machine) {
        this.machine = machine;
    }

    boolean isOn() {
        return on;
    }

    void turn(boolean keep) {
        on = keep;
        if (!keep) {
            checkpoints.clear();
        }
    }

    void touch() {
        touched = true;
    }

    void beforeStep() {
        if (on
                && (touched
                        || checkpoints.isEmpty()
                        || now - checkpoints.getLast().step() >= STEPS_BETWEEN)) {
            checkpoints.addLast(new Checkpoint(now, machine.snapshot(), touched || checkpoints.isEmpty()));
            touched = false;
            while (checkpoints.size() > MOST_CHECKPOINTS
                    || now - checkpoints.getFirst().step() > REACH) {
                checkpoints.removeFirst();
            }
        }
    }

    void afterStep() {
        now++;
    }

    /** Goes back so many steps, or as far as it can, and tells how many that was. */
    long back(long steps) {
        long taken = checkpoints.isEmpty()
                ? 0
                : Math.min(steps, now - checkpoints.getFirst().step());
        if (taken <= 0) {
            return 0;
        }
        now -= taken;
        while (checkpoints.getLast().step() > now) {
            checkpoints.removeLast();
        }
        replayFrom(checkpoints.getLast());
        touched = false;
        return taken;
    }

    /** Goes back to where the breakpoints last had cause to stop a run, or else as far as it can in this program. */
    Optional<Stop> reverse(Breakpoints breakpoints) {
        Snapshot present = machine.snapshot();
        Hit hit;
        try {
            hit = lastHit(breakpoints);
        } finally {
            machine.restore(present);
        }
        back(now - hit.step());
        return Optional.ofNullable(hit.why());
    }

    private Hit lastHit(Breakpoints breakpoints) {
        Lowering program = machine.program.lowered();
        long end = now;
        boolean runsOn = false;
        for (Iterator<Checkpoint> earlier = checkpoints.descendingIterator(); earlier.hasNext(); ) {
            Checkpoint checkpoint = earlier.next();
            machine.restore(checkpoint.state());
            if (!machine.program.lowered().equals(program)) {
                break;
            }
            Hit hit = lastHit(checkpoint, end, runsOn, breakpoints);
            if (hit != null) {
                return hit;
            }
            end = checkpoint.step();
            runsOn = !checkpoint.touched() && end < now;
        }
        return new Hit(end, null);
    }

    /**
     * Searches one stretch. Whether a condition has just come true depends on the step before, so the moment between
     * two stretches of one run is judged with the earlier.
     */
    private @Nullable Hit lastHit(Checkpoint from, long end, boolean runsOn, Breakpoints breakpoints) {
        Hit hit = null;
        breakpoints.startAfresh();
        for (long step = from.step(); step < end; step++) {
            if ((step > from.step() || from.touched()) && breakpoints.stopsHere()) {
                hit = new Hit(step, Stop.BREAKPOINT);
            }
            breakpoints.noteWatched();
            replayStep();
            if (breakpoints.watchedHasChanged()) {
                hit = new Hit(step, Stop.WATCH);
            }
        }
        return runsOn && breakpoints.stopsHere() ? new Hit(end, Stop.BREAKPOINT) : hit;
    }

    private void replayFrom(Checkpoint checkpoint) {
        machine.restore(checkpoint.state());
        for (long step = checkpoint.step(); step < now; step++) {
            replayStep();
        }
    }

    /** A step that has been counted and shown once already. */
    private void replayStep() {
        long steps = machine.steps;
        long ticks = machine.ticks;
        machine.start();
        machine.step();
        machine.paused = null;
        machine.steps = steps;
        machine.ticks = ticks;
    }
}
