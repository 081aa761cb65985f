package dev.tendigit.workshop.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Works cases out on all cores, and hands the results over in order. Each worker takes a batch and queues it
 * before it starts on it. The queue is short, so memory stays the same however many cases there are.
 */
final class Workers<T> {
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int LARGEST_BATCH = 512;

    /** Long enough that handing a batch over costs nothing, and short enough that slow cases are shared out. */
    private static final long NANOSECONDS_A_BATCH = 4_000_000;

    private final Combinations combinations;
    private final BlockingQueue<Batch<T>> queue = new ArrayBlockingQueue<>(2 * CORES);

    private static final class Batch<T> {
        final List<List<String>> cases = new ArrayList<>();
        final List<T> results = new ArrayList<>();
        final CountDownLatch done = new CountDownLatch(1);
        boolean last;

        /** What went wrong after the results. */
        @Nullable
        Throwable failure;
    }

    Workers(Combinations combinations) {
        this.combinations = combinations;
    }

    /** Each worker has a function of its own. The results are taken on the calling thread. */
    void run(Supplier<Function<List<String>, T>> functions, Consumer<? super T> inOrder) {
        List<Thread> workers = new ArrayList<>();
        try {
            for (int i = 0; i < CORES; i++) {
                Function<List<String>, T> function = functions.get();
                Thread worker = new Thread(() -> work(function), "sweep");
                worker.setDaemon(true);
                workers.add(worker);
                worker.start();
            }
            collect(inOrder);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the sweep was interrupted");
        } finally {
            workers.forEach(Thread::interrupt);
        }
    }

    private void collect(Consumer<? super T> inOrder) throws InterruptedException {
        Batch<T> batch;
        do {
            batch = queue.take();
            batch.done.await();
            batch.results.forEach(inOrder);
            if (batch.failure instanceof RuntimeException failure) {
                throw failure;
            } else if (batch.failure instanceof Error failure) {
                throw failure;
            }
        } while (!batch.last);
    }

    private void work(Function<List<String>, T> function) {
        try {
            Batch<T> batch;
            int size = 1;
            do {
                batch = take(size);
                long start = System.nanoTime();
                workOut(batch, function);
                boolean quick = System.nanoTime() - start < NANOSECONDS_A_BATCH;
                size = quick ? Math.min(2 * size, LARGEST_BATCH) : Math.max(1, size / 2);
            } while (!batch.last && batch.failure == null);
        } catch (InterruptedException cancelled) {
            // The thread ends here.
        }
    }

    private synchronized Batch<T> take(int size) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        Batch<T> batch = new Batch<>();
        try {
            do {
                List<String> next = combinations.next();
                batch.last = next == null;
                if (next != null) {
                    batch.cases.add(next);
                }
            } while (!batch.last && batch.cases.size() < size && !combinations.mayWait());
        } catch (RuntimeException | Error e) {
            batch.failure = e;
        }
        queue.put(batch);
        return batch;
    }

    private static <T> void workOut(Batch<T> batch, Function<List<String>, T> function) {
        try {
            for (int i = 0; i < batch.cases.size() && !Thread.currentThread().isInterrupted(); i++) {
                batch.results.add(function.apply(batch.cases.get(i)));
            }
        } catch (RuntimeException | Error e) {
            batch.failure = e;
        } finally {
            batch.done.countDown();
        }
    }
}
