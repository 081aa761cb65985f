package dev.tendigit.cli.internal.run;

import dev.tendigit.core.Subscription;
import dev.tendigit.core.spi.driver.Driver;
import java.util.concurrent.locks.LockSupport;

/** Holds a calculator to the real machine's speed. */
public final class Pace {
    /** After a gap longer than this, the machine has been standing still rather than falling behind. */
    private static final long IDLE_NANOSECONDS = 20_000_000;

    private long due = System.nanoTime();

    private Pace() {}

    public static Subscription keep(Driver calculator) {
        Pace pace = new Pace();
        // Whoever presses keys in a pause also decides how long it lasts.
        return calculator.onStep(step -> pace.pass(calculator.isPausing() ? 0 : step.seconds()));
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
