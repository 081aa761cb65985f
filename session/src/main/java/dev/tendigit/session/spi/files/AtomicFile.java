package dev.tendigit.session.spi.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a file whole or not at all, whatever becomes of the process or the disk. The draft beside the file is locked
 * while it lives, so one that is not locked was left by a process that was killed.
 */
final class AtomicFile implements PendingWrite {
    private static final String PREFIX = ".tendigit-";
    private static final String SUFFIX = ".tmp";

    /** A folder is swept once, before our first draft in it: a process cannot test its own locks. */
    private static final Set<Path> SWEPT = new HashSet<>();

    private final Path target;
    private final Path draft;
    private final FileChannel channel;

    private AtomicFile(Path target) throws IOException {
        this.target = target;
        draft = target.resolveSibling(
                PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + SUFFIX);
        channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    static PendingWrite draft(Path path, InputStream contents) throws IOException {
        Path target = isDevice(path) ? path : RealPath.of(path);
        if (isDevice(target)) {
            return PendingWrite.forStream(contents, Files.newOutputStream(target));
        }
        Set<PosixFilePermission> permissions = permissions(target);
        if (Files.exists(target)
                && (!Files.isWritable(target)
                        || (permissions != null && !permissions.contains(PosixFilePermission.OWNER_WRITE)))) {
            throw new IOException("the file is read-only");
        }
        sweep(requireNonNull(target.getParent()));
        AtomicFile file = new AtomicFile(target);
        while (!file.claim()) {
            file.close();
            file = new AtomicFile(target);
        }
        try {
            if (permissions != null) {
                Files.setPosixFilePermissions(file.draft, permissions);
            }
            contents.transferTo(Channels.newOutputStream(file.channel));
            file.channel.force(true);
            return file;
        } catch (IOException e) {
            file.close();
            throw e;
        }
    }

    /** Locks the draft. False if another process swept it away first. */
    private boolean claim() {
        try {
            channel.lock();
        } catch (IOException noLocksHere) {
            // Then no sweep can lock it either.
        }
        return !Files.notExists(draft);
    }

    private static synchronized void sweep(Path folder) {
        String[] names = SWEPT.add(folder) ? folder.toFile().list() : null;
        for (String name : names == null ? new String[0] : names) {
            if (name.startsWith(PREFIX) && name.matches(PREFIX + "[0-9a-f]{1,16}" + SUFFIX)) {
                deleteIfAbandoned(folder.resolve(name));
            }
        }
    }

    private static void deleteIfAbandoned(Path draft) {
        if (!Files.isRegularFile(draft, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            if (channel.tryLock() != null) {
                Files.delete(draft);
            }
        } catch (IOException goneOrNotOurs) {
            // The save does not depend on it.
        }
    }

    @Override
    public void replace() throws IOException {
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        try (FileChannel folder = FileChannel.open(target.resolveSibling("."))) {
            folder.force(true);
        } catch (IOException notOnEverySystem) {
            // The rename is atomic anyway. This only hurries it to the disk.
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(draft);
    }

    /** A device or a pipe cannot be replaced, and must not be. */
    private static boolean isDevice(Path path) {
        return Files.exists(path) && !Files.isRegularFile(path);
    }

    private static @Nullable Set<PosixFilePermission> permissions(Path file) throws IOException {
        return Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null
                ? Files.getPosixFilePermissions(file)
                : null;
    }
}
