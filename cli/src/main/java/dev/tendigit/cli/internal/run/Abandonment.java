package dev.tendigit.cli.internal.run;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;

/** Ctrl-C during a sweep. There is nothing to keep, but what has been printed should end with a whole line. */
final class Abandonment implements AutoCloseable {
    private static final int MOST_SECONDS = 2;

    private final Console console;
    private final CountDownLatch tidied = new CountDownLatch(1);
    private final Thread hook;

    Abandonment(Console console) {
        this.console = console;
        Thread worker = Thread.currentThread();
        hook = new Thread(() -> stop(worker), "abandonment");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    int attempt(IntSupplier work) {
        Thread flusher = console.keepFlushing();
        try {
            return work.getAsInt();
        } catch (CancellationException e) {
            return Status.INTERRUPTED;
        } finally {
            flusher.interrupt();
        }
    }

    private void stop(Thread worker) {
        worker.interrupt();
        try {
            tidied.await(MOST_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            // The process ends either way.
        }
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyRunning) {
            console.flush();
        } finally {
            tidied.countDown();
        }
    }
}
