package dev.tendigit.script.internal;

import dev.tendigit.script.spi.host.Exit;
import dev.tendigit.script.spi.host.Exit.Cause;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The current evaluation of JavaScript. The script, its timeout, the memory check and Ctrl-C can each end it; the first counts. */
public final class Evaluation {
    private final AtomicReference<@Nullable Exit> decision = new AtomicReference<>();
    private volatile @Nullable UncheckedIOException closed;
    private volatile @Nullable Thread thread;
    private volatile boolean limited;

    void runsOn(Thread thread) {
        this.thread = thread;
    }

    /** Waits a moment for the evaluation's thread, which may run on after the decision. Tells whether it is gone. */
    boolean awaitThread() {
        Thread last = thread;
        try {
            if (last != null) {
                last.join(100);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return last == null || !last.isAlive();
    }

    public void reset() {
        decision.set(null);
        limited = false;
    }

    boolean isDecided() {
        return decision.get() != null;
    }

    /** How it ended, or null if it has not. It throws what an output stream threw, if that was the end. */
    @Nullable
    Exit decision() {
        Exit exit = decision.get();
        if (exit != null && closed != null) {
            throw closed;
        }
        return exit;
    }

    void finish() {
        decide(limited ? Cause.LIMIT : Cause.DONE, "", false);
    }

    void fail(String description) {
        decide(limited ? Cause.LIMIT : Cause.FAILED, description, false);
    }

    void refuse(String description) {
        decide(Cause.REFUSED, description, false);
    }

    public void stop(Cause cause, String why, boolean leaves) {
        decide(cause, "tendigit: " + why, leaves);
    }

    /** Ends the script at once. Its thread never comes back, so that no catch or finally of the script's can go on. */
    void exit(int code) {
        decision.compareAndSet(null, new Exit(Cause.EXITED, code, "", true));
        while (true) {
            LockSupport.park();
            Thread.interrupted();
        }
    }

    void abort(UncheckedIOException failure) {
        closed = failure;
        exit(0);
    }

    void reachLimit() {
        limited = true;
    }

    private void decide(Cause cause, String message, boolean leaves) {
        decision.compareAndSet(null, new Exit(cause, 0, message, leaves));
    }
}
