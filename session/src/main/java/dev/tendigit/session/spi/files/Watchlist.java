package dev.tendigit.session.spi.files;

import dev.tendigit.core.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * The files that a run has looked for, as they were then. They are polled, since that works alike on every file system,
 * and for an editor that saves by renaming.
 */
public final class Watchlist {
    private static final int POLL_MILLISECONDS = 200;

    private final Map<Object, Watched> watched = new ConcurrentHashMap<>();

    private record Watched(Supplier<Object> look, Object seen) {}

    /** Watches a file, which need not exist. */
    public void add(Path file) {
        add(file, () -> {
            try {
                BasicFileAttributes is = Files.readAttributes(file, BasicFileAttributes.class);
                return is.isDirectory() ? "folder" : Arrays.asList(is.lastModifiedTime(), is.size(), is.fileKey());
            } catch (IOException e) {
                return "missing";
            }
        });
    }

    /** Makes a search, such as for the names in a folder, and watches its result or its refusal. */
    public <T> T search(Supplier<T> search) {
        try {
            T found = search.get();
            watched.put(search, new Watched(search::get, found));
            return found;
        } catch (InputException refusal) {
            watched.put(search, new Watched(search::get, refusal.lines()));
            throw refusal;
        }
    }

    private void add(Object key, Supplier<Object> look) {
        watched.computeIfAbsent(key, absent -> new Watched(look, attempt(look)));
    }

    private static Object attempt(Supplier<Object> look) {
        try {
            return look.get();
        } catch (InputException refusal) {
            return refusal.lines();
        }
    }

    public boolean isEmpty() {
        return watched.isEmpty();
    }

    /** Returns once something has changed, and whoever changed it has had a moment to finish. */
    public void awaitChange() throws InterruptedException {
        while (watched.values().stream().allMatch(each -> attempt(each.look()).equals(each.seen()))) {
            Thread.sleep(POLL_MILLISECONDS);
        }
        Thread.sleep(POLL_MILLISECONDS);
    }
}
