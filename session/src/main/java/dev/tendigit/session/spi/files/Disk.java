package dev.tendigit.session.spi.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Storage;
import dev.tendigit.formats.spi.file.InputFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Real files, named from one folder. Failures are worded for the user. */
public class Disk implements Storage {
    private final Path folder;

    public Disk(Path folder) {
        this.folder = folder;
    }

    /** What messages call a file that the user did not name: its real path, from this folder if it is in there. */
    public final String shown(Path file) {
        Path real = realIfThere(file);
        Path here = realIfThere(folder);
        return (real.startsWith(here) ? here.relativize(real) : real).toString();
    }

    private static Path realIfThere(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException gone) {
            return path.toAbsolutePath().normalize();
        }
    }

    public Path resolve(String name) {
        try {
            return folder.resolve(name);
        } catch (InvalidPathException e) {
            throw new InputException(InputException.quote(name) + " is no file name", e);
        }
    }

    /** The path that is opened for this name. A subclass may refuse it. */
    protected Path locate(String name, boolean writing) throws IOException {
        return resolve(name);
    }

    @Override
    public Optional<byte[]> read(String name) throws IOException {
        try (InputStream in = open(name)) {
            return Optional.of(readAll(in));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new IOException(cause(e), e);
        }
    }

    /** A file of any length, to be read as a stream. */
    public InputStream open(String name) throws IOException {
        return Files.newInputStream(locate(name, false));
    }

    /** Makes the folder that a file is to be written in, and those above it. */
    public final void makeFolderFor(String name) {
        try {
            Files.createDirectories(locate(name, true).resolveSibling("."));
        } catch (IOException e) {
            throw refusal(name, e);
        }
    }

    /** The names in a folder, with a slash after each that is a folder. There are none if it cannot be read. */
    public final List<String> list(String folder) {
        try (Stream<Path> files = Files.list(locate(folder, false))) {
            return files.map(file -> file.getFileName() + (Files.isDirectory(file) ? "/" : ""))
                    .toList();
        } catch (IOException | InputException noSuchFolder) {
            return List.of();
        }
    }

    /** Makes a file's new contents ready. */
    protected PendingWrite draft(String name, InputStream contents) throws IOException {
        return AtomicFile.draft(locate(name, true), contents);
    }

    @Override
    public final void write(String name, byte[] contents) throws IOException {
        try (PendingWrite draft = draft(name, new ByteArrayInputStream(contents))) {
            draft.send();
            draft.replace();
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    @Override
    public final void writeAll(Map<String, byte[]> files) {
        try (FileChanges changes = new FileChanges(this)) {
            changes.addAll(files);
            changes.commit();
        }
    }

    @Override
    public final Object identify(String name) throws IOException {
        return RealPath.of(resolve(name));
    }

    public final void writeText(String name, String text) {
        writeAll(Map.of(name, text.getBytes(UTF_8)));
    }

    /** A file that must exist. */
    public InputFile source(String name) {
        return new InputFile(name, existing(name));
    }

    protected final byte[] existing(String name) {
        try {
            return read(name)
                    .orElseThrow(() -> new IOException("no such file"
                            + placeOf(name).map("; looked for "::concat).orElse("")));
        } catch (IOException e) {
            throw refusal(name, e);
        }
    }

    /** The file itself, or those in and below the folder whose names match, in order. */
    public List<String> find(String path, String pattern) {
        return find(path, pattern, subfolder -> true);
    }

    /** The same, in only those subfolders that pass a test. It is given their paths from the folder. */
    public final List<String> find(String path, String pattern, Predicate<Path> entered) {
        Path root = resolve(path);
        if (Files.exists(root) && !Files.isDirectory(root)) {
            return List.of(path);
        }
        List<String> found = new ArrayList<>();
        try {
            Files.walkFileTree(
                    root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                            return isWanted(folder) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            if (attributes.isRegularFile() && file.toString().matches(pattern)) {
                                found.add(Path.of(path)
                                        .resolve(root.relativize(file))
                                        .toString());
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path folder, IOException failure) throws IOException {
                            return isWanted(folder) ? super.visitFileFailed(folder, failure) : FileVisitResult.CONTINUE;
                        }

                        private boolean isWanted(Path folder) {
                            return folder.equals(root) || entered.test(root.relativize(folder));
                        }
                    });
        } catch (IOException e) {
            throw refusal(path, e);
        }
        return found.stream().sorted().toList();
    }

    public final boolean isFolder(String name) {
        return Files.isDirectory(resolve(name));
    }

    /** A file stream's own readNBytes asks for its position, which a pipe has not. */
    protected static byte[] readAll(InputStream in) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] piece = new byte[1 << 14];
        for (int read; all.size() <= LARGEST_FILE && (read = in.read(piece)) >= 0; ) {
            all.write(piece, 0, read);
        }
        return all.toByteArray();
    }

    static IOException unwritable(IOException e) {
        return new IOException("cannot be written: " + cause(e), e);
    }

    public static InputException refusal(String name, IOException e) {
        return InputException.at(name, 0, cause(e));
    }

    /** The cause in the user's words, without the paths that Java puts in its messages. */
    private static String cause(IOException e) {
        if (e instanceof NoSuchFileException || e instanceof AccessDeniedException) {
            return e instanceof NoSuchFileException ? "no such file or folder" : "permission denied";
        }
        String reason = String.valueOf(e instanceof FileSystemException failure ? failure.getReason() : e.getMessage());
        return reason.isEmpty() ? reason : Character.toLowerCase(reason.charAt(0)) + reason.substring(1);
    }
}
