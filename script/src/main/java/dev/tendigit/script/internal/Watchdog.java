package dev.tendigit.script.internal;

import dev.tendigit.core.Decimal;
import dev.tendigit.formats.spi.json.ReadingJson;
import dev.tendigit.script.spi.host.Exit;
import java.util.concurrent.locks.LockSupport;

/** Runs an evaluation on a thread of its own, and watches its time and the heap until it has ended. */
public final class Watchdog {
    static final String OUT_OF_MEMORY = "the script was stopped: it uses too much memory";

    private static final long POLL_NANOSECONDS = 5_000_000;
    private static final long STACK_BYTES = 16 << 20;

    /** GraalJS has no heap limit of its own, and does not survive a full heap. So it is stopped well before that. */
    private static final double COLLECT_AT = 0.7;

    private static final double STOP_AT = 0.5;

    private Watchdog() {}

    /** With no seconds, there is no timeout. The thread may still be running when this returns. */
    public static Exit watch(Runnable task, double seconds, Evaluation evaluation) {
        Thread watcher = Thread.currentThread();
        Runnable work = () -> {
            task.run();
            LockSupport.unpark(watcher);
        };
        Thread thread = new Thread(null, work, "script", STACK_BYTES);
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((dead, error) -> {
            boolean memory = error instanceof OutOfMemoryError;
            evaluation.stop(
                    memory ? Exit.Cause.LIMIT : Exit.Cause.FAILED,
                    memory ? OUT_OF_MEMORY : "the script failed in a way that cannot be described",
                    true);
        });
        long start = System.nanoTime();
        evaluation.runsOn(thread);
        thread.start();
        Exit decision;
        while ((decision = evaluation.decision()) == null) {
            LockSupport.parkNanos(POLL_NANOSECONDS);
            if (seconds > 0 && (System.nanoTime() - start) / 1e9 > seconds) {
                evaluation.stop(
                        Exit.Cause.LIMIT,
                        "the script was stopped: its timeout of " + ReadingJson.brief(Decimal.of(seconds))
                                + " s has passed",
                        false);
            } else if (heapShare() > COLLECT_AT && heapShareAfterCollecting() > STOP_AT) {
                evaluation.stop(Exit.Cause.LIMIT, OUT_OF_MEMORY, true);
            }
        }
        return decision;
    }

    private static double heapShareAfterCollecting() {
        System.gc();
        return heapShare();
    }

    private static double heapShare() {
        Runtime runtime = Runtime.getRuntime();
        return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
    }
}
