package dev.tendigit.cli.internal.run;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Subscription;
import java.util.concurrent.locks.LockSupport;

/** Holds a calculator to the real machine's speed. */
public final class Pace {
    /** After a gap longer than this, the machine has been standing still rather than falling behind. */
    private static final long IDLE_NANOSECONDS = 20_000_000;

    private long due = System.nanoTime();

    private Pace() {}

    public static Subscription keep(Calculator calculator) {
        Pace pace = new Pace();
        return calculator.onStep(step -> pace.pass(step.seconds()));
    }

    /** Counts from when the last step was due to end, so that late wake-ups do not add up. */
    private void pass(double seconds) {
        long now = System.nanoTime();
        due = (now - due > IDLE_NANOSECONDS ? now : due) + (long) (seconds * 1e9);
        for (long left = due - now;
                left > 0 && !Thread.currentThread().isInterrupted();
                left = due - System.nanoTime()) {
            LockSupport.parkNanos(left);
        }
    }
}
