package dev.tendigit.core.spi.driver;

import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.machine.MachineState;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The way back through a run. A machine is deterministic, so a snapshot now and then is enough: to go back is to restore
 * an earlier one and execute forward from it.
 */
final class History {
    private static final int STEPS_BETWEEN = 500;
    private static final long REACH = 2_000_000;
    private static final int MOST_CHECKPOINTS = 20_000 + (int) (REACH / STEPS_BETWEEN);

    private record Checkpoint(long step, MachineState state) {}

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
            touched = false;
            checkpoints.addLast(new Checkpoint(now, MachineState.of(machine)));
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

    private void replayFrom(Checkpoint checkpoint) {
        long steps = machine.steps;
        long ticks = machine.ticks;
        checkpoint.state().restoreTo(machine);
        for (long step = checkpoint.step(); step < now; step++) {
            machine.start();
            machine.step();
        }
        machine.paused = null;
        machine.steps = steps;
        machine.ticks = ticks;
    }
}
