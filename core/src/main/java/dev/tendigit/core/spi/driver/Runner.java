package dev.tendigit.core.spi.driver;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.ExecutedStep;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Note;
import dev.tendigit.core.Stop;
import dev.tendigit.core.spi.compiling.TieredExecutor;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.notation.KeyAction;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the program that a key has started: within its bounds, telling the listeners, and fast if nobody is watching. */
final class Runner {
    final List<Consumer<String>> pauseListeners = new CopyOnWriteArrayList<>();
    final List<Consumer<ExecutedStep>> stepListeners = new CopyOnWriteArrayList<>();
    final Breakpoints breakpoints;
    final History history;
    long maxSteps = Calculator.DEFAULT_MAX_STEPS;
    long maxPauses = Calculator.DEFAULT_MAX_PAUSES;
    long hushedUntil;

    @Nullable
    Runnable pauseKeyboard;

    private final Machine machine;
    private final TieredExecutor executor;
    private volatile boolean cancelled;
    private boolean busy;
    private boolean inPause;
    private long pauses;
    private HeldKey key;

    private record Executed(int step, Instruction instruction, double seconds) implements ExecutedStep {}

    Runner(Machine machine, Calculator calculator) {
        this.machine = machine;
        executor = new TieredExecutor(machine);
        breakpoints = new Breakpoints(machine, calculator);
        history = new History(machine);
        key = new HeldKey(machine, null);
    }

    /** Claims the machine for one request, until {@link #end}. */
    Tally begin(List<Note> hints) {
        requireIdle();
        busy = true;
        cancelled = false;
        return new Tally(machine, hints);
    }

    void end() {
        busy = false;
    }

    void requireIdle() {
        if (busy) {
            throw new InputException("the calculator is busy: a listener may look at it, but not work it");
        }
    }

    void pressDuringRun() {
        key.pressNow();
    }

    void cancel() {
        cancelled = true;
    }

    /**
     * Runs until the program stops, or is suspended.
     *
     * @param resumed whether to pass a breakpoint at the first step
     * @param nesting suspends the program once it has no more calls outstanding than this
     * @param after when a key is to go down
     * @return whether that key went down while the program ran, and so was swallowed
     */
    boolean run(Tally tally, boolean resumed, long nesting, KeyAction.@Nullable After after) {
        if (!machine.running) {
            return false;
        }
        key = new HeldKey(machine, after);
        proceed(tally, resumed, nesting);
        // A program that the debugger holds has not heeded the key.
        return key.isDown() && !machine.running;
    }

    private void proceed(Tally tally, boolean resumed, long nesting) {
        long first = machine.steps;
        long bound = maxSteps == 0 || maxSteps > Long.MAX_VALUE - first ? Long.MAX_VALUE : first + maxSteps;
        pauses = 0;
        while (machine.running) {
            Stop stop = null;
            long unheard = stepListeners.isEmpty() ? bound : Math.min(bound, hushedUntil);
            if (machine.steps < unheard && breakpoints.isEmpty() && !history.isOn() && nesting == Long.MIN_VALUE) {
                executor.advance(Math.min(unheard - machine.steps, key.stepsBeforeDown()));
                reportPause(tally);
            } else if (!(resumed && machine.steps == first) && breakpoints.stopsHere()) {
                stop = Stop.BREAKPOINT;
            } else {
                stop = watchedStep(tally) ? Stop.WATCH : null;
            }
            if (stop != null) {
                tally.stoppedBy(stop);
                return;
            }
            if (machine.nesting <= nesting) {
                return;
            }
            stopIfDue(tally, bound);
        }
    }

    /** Executes one step for all who are watching, and tells whether it changed a watched register. */
    boolean watchedStep(Tally tally) {
        int step = machine.nextStep();
        long ticks = machine.ticks;
        breakpoints.noteWatched();
        history.beforeStep();
        Runnable keyboard = machine.catchesPause ? null : pauseKeyboard;
        machine.catchesPause |= keyboard != null;
        machine.step();
        machine.catchesPause &= keyboard == null;
        history.afterStep();
        boolean changed = breakpoints.watchedHasChanged();
        // A pause is shown first, and then takes its time.
        reportPause(tally);
        if (!stepListeners.isEmpty()) {
            Instruction instruction = requireNonNull(machine.model.instruction(machine.program.code(step)));
            ExecutedStep executed = new Executed(step, instruction, Tally.secondsOf(machine.ticks - ticks));
            stepListeners.forEach(listener -> listener.accept(executed));
        }
        if (keyboard != null && machine.pausing) {
            listenInPause(keyboard);
        }
        return changed;
    }

    private void listenInPause(Runnable keyboard) {
        inPause = true;
        try {
            keyboard.run();
        } finally {
            inPause = false;
        }
        machine.endPause();
    }

    /** Whether the pause's keyboard is at work. If it starts the program again, the run that is under way goes on. */
    boolean isInPause() {
        return inPause;
    }

    void reportPause(Tally tally) {
        String lines = machine.paused;
        if (lines != null) {
            machine.paused = null;
            pauses++;
            for (String shown : lines.split("\n", -1)) {
                tally.paused(shown);
                for (Consumer<String> listener : pauseListeners) {
                    listener.accept(shown);
                }
            }
        }
    }

    private void stopIfDue(Tally tally, long bound) {
        if (!machine.running) {
            return;
        }
        if (cancelled || Thread.currentThread().isInterrupted()) {
            stopByHand(tally, Stop.CANCELLED);
        } else if (key.isDown() && machine.canBeStoppedByHand()) {
            machine.halt();
            history.touch();
        } else if (machine.steps >= bound) {
            stopByHand(tally, Stop.STEPS);
        } else if (maxPauses != 0 && pauses >= maxPauses) {
            stopByHand(tally, Stop.PAUSES);
        }
    }

    /** A machine heeds a key only at certain steps. One that never comes to such a step is stopped after a full round. */
    private void stopByHand(Tally tally, Stop reason) {
        for (int i = 0; i < machine.model.capacity() && machine.running && !machine.canBeStoppedByHand(); i++) {
            watchedStep(tally);
        }
        machine.halt();
        history.touch();
        tally.stoppedBy(reason);
    }
}
