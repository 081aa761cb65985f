package dev.tendigit.cli.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Storage;
import dev.tendigit.features.spi.files.AtomicFile;
import dev.tendigit.formats.spi.file.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The user's files, named from the working folder. {@code -} is standard input, or standard output. */
public final class UserFiles implements Storage {
    private final Console console;

    public UserFiles(Console console) {
        this.console = console;
    }

    @Override
    public Optional<byte[]> read(String name) throws IOException {
        return name.equals("-") ? Optional.of(readAll(console.in())) : read(resolve(console.folder(), name));
    }

    @Override
    public void write(String name, byte[] contents) throws IOException {
        if (name.equals("-")) {
            console.write(contents);
        } else {
            write(resolve(console.folder(), name), contents);
        }
    }

    /** A file that must exist. */
    public Source source(String name) {
        return new Source(name.equals("-") ? "stdin" : name, existing(this, name));
    }

    /** The contents of a file that must exist in this storage. */
    public static byte[] existing(Storage storage, String name) {
        try {
            return storage.read(name).orElseThrow(() -> new IOException("no such file"));
        } catch (IOException e) {
            throw refusal(name, e);
        }
    }

    /** The file itself, or those in and below the folder whose names match, in order. */
    public List<String> find(String path, String pattern) {
        Path root = resolve(console.folder(), path);
        if (Files.exists(root) && !Files.isDirectory(root)) {
            return List.of(path);
        }
        try (Stream<Path> all = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            return all.filter(
                            file -> Files.isRegularFile(file) && file.toString().matches(pattern))
                    .map(file -> Path.of(path).resolve(root.relativize(file)).toString())
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw refusal(path, e);
        } catch (UncheckedIOException e) {
            throw refusal(path, requireNonNull(e.getCause()));
        }
    }

    public void writeText(String name, String text) {
        writeText(this, name, text);
    }

    public static void writeText(Storage storage, String name, String text) {
        try {
            storage.write(name, text.getBytes(UTF_8));
        } catch (IOException e) {
            throw refusal(name, e);
        }
    }

    public static Path resolve(Path folder, String name) {
        try {
            return folder.resolve(name);
        } catch (InvalidPathException e) {
            throw new InputException(InputException.quote(name) + " is no file name", e);
        }
    }

    public static Optional<byte[]> read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Optional.of(readAll(in));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new IOException(cause(e), e);
        }
    }

    /** A file stream's own readNBytes asks for its position, which a pipe has not. */
    private static byte[] readAll(InputStream in) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] piece = new byte[1 << 14];
        for (int read; all.size() <= LARGEST_FILE && (read = in.read(piece)) >= 0; ) {
            all.write(piece, 0, read);
        }
        return all.toByteArray();
    }

    public static void write(Path file, byte[] contents) throws IOException {
        try {
            AtomicFile.write(file, contents);
        } catch (IOException e) {
            throw new IOException("cannot be written: " + cause(e), e);
        }
    }

    public static InputException refusal(String name, IOException e) {
        return new InputException(name + ": " + cause(e), e);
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
