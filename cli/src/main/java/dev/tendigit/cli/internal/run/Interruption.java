package dev.tendigit.cli.internal.run;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.core.InputException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Ctrl-C during {@code run}. It stops the program as a key would, and lets the run finish, so that the machine is kept. */
final class Interruption extends Thread implements AutoCloseable {
    private static final int TRIES = 100;
    private static final int MILLISECONDS_A_TRY = 50;

    private final KeyRun run;

    /** The run holds this except while it waits for input. */
    private final ReentrantLock working = new ReentrantLock();

    private volatile boolean happened;
    private boolean finished;

    Interruption(KeyRun run) {
        super("interruption");
        this.run = run;
        working.lock();
        Runtime.getRuntime().addShutdownHook(this);
    }

    boolean hasHappened() {
        return happened;
    }

    @SuppressWarnings("LockNotBeforeTry") // The lock is given up for the wait, not taken for it.
    @Nullable
    String awaitLine(Console console) {
        working.unlock();
        try {
            return console.readLine();
        } finally {
            working.lock();
        }
    }

    /** Keeps the lock once it has it: the process is about to end, and the run must not take another line. */
    @Override
    public void run() {
        happened = true;
        try {
            for (int i = 0; i < TRIES; i++) {
                run.cancel();
                if (working.tryLock(MILLISECONDS_A_TRY, TimeUnit.MILLISECONDS)) {
                    if (!finished) {
                        run.finish();
                    }
                    return;
                }
            }
        } catch (InterruptedException | Console.Closed nothingMoreToDo) {
            // The process ends either way.
        } catch (InputException refusal) {
            run.console().refuse(refusal);
        }
    }

    @Override
    public void close() {
        finished = true;
        working.unlock();
        try {
            Runtime.getRuntime().removeShutdownHook(this);
        } catch (IllegalStateException alreadyRunning) {
            // It finds the run finished.
        }
    }
}
