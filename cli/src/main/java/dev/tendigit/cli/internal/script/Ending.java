package dev.tendigit.cli.internal.script;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** How one evaluation ends. The first to decide has the say: the script, its timeout, the memory watch or Ctrl-C. */
final class Ending {
    private final Console console;
    private final AtomicReference<@Nullable Decision> decision = new AtomicReference<>();
    private volatile boolean limited;

    /**
     * The exit status, and what goes with it.
     *
     * @param message for standard error, or the empty string
     * @param leaves whether a prompt must end too
     */
    record Decision(int status, String message, boolean leaves, Console.@Nullable Closed closed) {}

    Ending(Console console) {
        this.console = console;
    }

    void reset() {
        decision.set(null);
    }

    boolean isDecided() {
        return decision.get() != null;
    }

    @Nullable
    Decision decision() {
        return decision.get();
    }

    void finish() {
        decide(new Decision(limited ? Status.LIMIT : Status.DONE, "", false, null));
    }

    void fail(String description) {
        decide(new Decision(limited ? Status.LIMIT : Status.FAILED, description, false, null));
    }

    void refuse(String description) {
        decide(new Decision(Status.BAD_INPUT, description, false, null));
    }

    void stop(int status, String why, boolean leaves) {
        decide(new Decision(status, "tendigit: " + why, leaves, null));
    }

    /** Ends the script at once. Its thread never comes back, so that no catch or finally of the script's can go on. */
    void exit(int status) {
        decide(new Decision(status, "", true, null));
        park();
    }

    void abort(Console.Closed closed) {
        decide(new Decision(Status.DONE, "", true, closed));
        park();
    }

    private static void park() {
        while (true) {
            LockSupport.park();
            Thread.interrupted();
        }
    }

    void noteLimit(String message) {
        limited = true;
        console.note(message);
    }

    private void decide(Decision made) {
        decision.compareAndSet(null, made);
    }
}
