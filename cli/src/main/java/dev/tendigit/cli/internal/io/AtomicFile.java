package dev.tendigit.cli.internal.io;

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
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            // A device or a pipe cannot be replaced, and must not be.
            Files.write(path, contents);
            return;
        }
        Path target = followed(path);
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

    /** Where a path really leads, through every link, even if nothing is there yet. */
    public static Path followed(Path path) throws IOException {
        Path target = path.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == 40) {
                throw new IOException("its links go round in a circle");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        Path parent = target.getParent();
        return Files.exists(target) || parent == null
                ? target.toRealPath()
                : followed(parent).resolve(target.getFileName()).normalize();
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
