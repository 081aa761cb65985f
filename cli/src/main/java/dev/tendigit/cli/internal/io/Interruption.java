package dev.tendigit.cli.internal.io;

import static java.util.Objects.requireNonNull;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Ctrl-C, or another signal that ends the process. As a shutdown hook, this asks the command to stop and gives it a few
 * seconds to print and save. Java then exits with the signal's status.
 */
public final class Interruption extends Thread {
    private static final int TRIES = 100;
    private static final int MILLISECONDS_A_TRY = 50;

    private final Thread command = Thread.currentThread();
    private volatile @Nullable Runnable stop;
    private volatile boolean happened;
    private @Nullable ExecutorService reader;

    Interruption() {
        super("interruption");
    }

    /** Sets how the command is stopped. It is called from another thread, and repeated until the command has ended. */
    public void stopWith(Runnable action) {
        stop = action;
    }

    public boolean hasHappened() {
        return happened;
    }

    @Override
    public void run() {
        happened = true;
        Runnable action = stop;
        try {
            for (int i = 0; action != null && i < TRIES && command.isAlive(); i++) {
                action.run();
                command.join(MILLISECONDS_A_TRY);
            }
        } catch (InterruptedException e) {
            // The process ends either way.
        }
    }

    /** The same stream, except that the signal ends a wait for input with a {@link CancellationException}. */
    InputStream ending(InputStream input) {
        return new FilterInputStream(input) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return stop == null || input.available() > 0
                        ? input.read(bytes, offset, length)
                        : await(() -> input.read(bytes, offset, length));
            }
        };
    }

    /** Nothing wakes a thread that reads standard input, so another thread does the reading. */
    private int await(Callable<Integer> read) throws IOException {
        if (reader == null) {
            reader = new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
        }
        Future<Integer> count = reader.submit(read);
        try {
            while (!happened) {
                try {
                    return count.get(MILLISECONDS_A_TRY, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillWaiting) {
                    // The loop looks for the signal again.
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            throw new IOException(requireNonNull(e.getCause()).getMessage(), e);
        }
        throw new CancellationException("the wait for input was interrupted");
    }
}
