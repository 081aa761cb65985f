package dev.tendigit.features.spi.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Replaces a file whole or not at all, whatever becomes of the process or the disk. */
public final class AtomicFile {
    private AtomicFile() {}

    public static void write(Path path, byte[] contents) throws IOException {
        Path target = isDevice(path) ? path : RealPath.of(path);
        if (isDevice(target)) {
            Files.write(target, contents);
            return;
        }
        Set<PosixFilePermission> permissions = permissions(target);
        if (Files.exists(target)
                && (!Files.isWritable(target)
                        || (permissions != null && !permissions.contains(PosixFilePermission.OWNER_WRITE)))) {
            throw new IOException("the file is read-only");
        }
        Path draft = target.resolveSibling(
                ".tendigit-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (permissions != null) {
                    Files.setPosixFilePermissions(draft, permissions);
                }
                for (ByteBuffer rest = ByteBuffer.wrap(contents); rest.hasRemaining(); ) {
                    channel.write(rest);
                }
                channel.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            syncFolderOf(target);
        } finally {
            Files.deleteIfExists(draft);
        }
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

    private static void syncFolderOf(Path file) {
        try (FileChannel folder = FileChannel.open(file.resolveSibling("."))) {
            folder.force(true);
        } catch (IOException notOnEverySystem) {
            // The rename is atomic anyway. This only hurries it to the disk.
        }
    }
}
