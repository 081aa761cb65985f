package dev.tendigit.cli.internal.start;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * One archive in the cache folder, {@code KIND-NUMBER.jsa}, and the note beside it. The note tells how the last attempt
 * left things, so that an archive which cannot be made, or which the user's own options rule out, is not tried for again
 * at every command.
 */
record Archive(Path file) {
    private static final Duration RETRY = Duration.ofDays(1);

    Path folder() {
        return requireNonNull(file.getParent());
    }

    /** Which commands it serves: {@code run}, {@code script} or {@code test}. */
    String kind() {
        return file.getFileName().toString().split("-", 2)[0];
    }

    Path note() {
        return file.resolveSibling(file.getFileName() + ".note");
    }

    /** One archive is made at a time, by whoever locks this. */
    FileChannel openLock() throws IOException {
        return FileChannel.open(folder().resolve("lock"), CREATE, WRITE);
    }

    boolean isWorthMaking() throws IOException {
        if (isSettled()) {
            return false;
        }
        Files.createDirectories(
                folder(), PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        try (FileChannel lock = openLock()) {
            return Files.isWritable(folder()) && (lock.tryLock() != null || !Files.exists(workshop()));
        }
    }

    /** The folder that it is made in. */
    Path workshop() {
        return file.resolveSibling(file.getFileName() + ".work");
    }

    /** Whether nothing has changed since a recent attempt. */
    boolean isSettled() throws IOException {
        long age = System.currentTimeMillis() - note().toFile().lastModified();
        return Math.abs(age) < RETRY.toMillis() && noted().equals(circumstances());
    }

    void settle() throws IOException {
        Files.deleteIfExists(note());
        Files.write(note(), circumstances());
    }

    /** Whether this one takes the other's place: the same commands of the same installation, on the same JDK. */
    boolean supersedes(Archive other) throws IOException {
        List<String> theirs = other.noted();
        return !equals(other) && !theirs.isEmpty() && theirs.get(0).equals(owner());
    }

    private List<String> noted() throws IOException {
        return Files.isRegularFile(note()) && Files.isReadable(note())
                ? new String(Files.readAllBytes(note()), UTF_8).lines().toList()
                : List.of();
    }

    private String owner() throws IOException {
        return kind() + " " + classPath().get(0).getCanonicalFile().getParent() + " " + System.getProperty("java.home");
    }

    private List<String> circumstances() throws IOException {
        List<String> lines = new ArrayList<>(List.of(owner(), System.getProperty("java.vm.version", "")));
        lines.add(describe(file.toFile()));
        for (File jar : classPath()) {
            lines.add(describe(jar));
        }
        return lines;
    }

    private static String describe(File file) {
        return file.getName() + " " + file.length() + " " + file.lastModified();
    }

    static List<File> classPath() {
        List<File> jars = new ArrayList<>();
        for (String jar : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            jars.add(new File(jar).getAbsoluteFile());
        }
        return jars;
    }
}
