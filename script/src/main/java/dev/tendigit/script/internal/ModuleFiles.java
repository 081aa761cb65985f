package dev.tendigit.script.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessMode;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.util.Map;
import java.util.Set;
import org.graalvm.polyglot.io.FileSystem;

/** What {@code import} sees: the files that a script may read, and the built-in modules as files of a folder that does not exist. */
final class ModuleFiles implements FileSystem {
    private static final Path BUILT_IN = Path.of("/", Sandbox.API).toAbsolutePath();

    /** The resource for each name that can be imported. */
    private static final Map<String, String> MODULES = Map.of(
            "@cucumber/cucumber", "cucumber.mjs",
            "node:assert", "assert.mjs",
            "assert", "assert.mjs",
            "node:assert/strict", "strict.mjs",
            "assert/strict", "strict.mjs");

    private final ConfinedFiles files;

    ModuleFiles(ConfinedFiles files) {
        this.files = files;
    }

    private static boolean isBuiltIn(Path path) {
        return MODULES.values().stream().map(BUILT_IN::resolve).anyMatch(path::equals);
    }

    @Override
    public Path parsePath(URI uri) {
        return "file".equals(uri.getScheme()) ? Path.of(uri) : parsePath(uri.toString());
    }

    @Override
    public Path parsePath(String name) {
        return MODULES.containsKey(name) ? BUILT_IN.resolve(MODULES.get(name)) : Path.of(name);
    }

    @Override
    public Path toAbsolutePath(Path path) {
        return files.resolve("").resolve(path);
    }

    @Override
    public Path toRealPath(Path path, LinkOption... options) throws IOException {
        if (isBuiltIn(path)) {
            return path;
        }
        Path file;
        try {
            file = files.admit(toAbsolutePath(path), false);
        } catch (IOException refusal) {
            throw new IOException(cannotImport(path, String.valueOf(refusal.getMessage())), refusal);
        }
        if (Files.isRegularFile(file)) {
            return file;
        }
        // Only the name of a package, or of a module of Node's, is still relative here.
        throw new IOException(cannotImport(
                path,
                path.isAbsolute()
                        ? "no such file"
                        : "the only modules are files, node:assert and @cucumber/cucumber; " + ErrorAdvice.FILES));
    }

    private static String cannotImport(Path path, String cause) {
        return "cannot import '" + path + "': " + cause;
    }

    @Override
    public void checkAccess(Path path, Set<? extends AccessMode> modes, LinkOption... options) throws IOException {
        readAttributes(path, "size");
    }

    @Override
    public Map<String, Object> readAttributes(Path path, String attributes, LinkOption... options) throws IOException {
        return isBuiltIn(path)
                ? Map.of("isRegularFile", true, "isDirectory", false, "size", 0L)
                : Files.readAttributes(toRealPath(path), attributes);
    }

    @Override
    public SeekableByteChannel newByteChannel(
            Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes) throws IOException {
        return new BytesChannel(ByteBuffer.wrap(isBuiltIn(path) ? resource(path) : asUtf8(path)));
    }

    /** The engine takes every file for UTF-8. */
    private byte[] asUtf8(Path path) throws IOException {
        try {
            return files.source(toRealPath(path).toString()).text().getBytes(UTF_8);
        } catch (InputException refusal) {
            throw new IOException(refusal.getMessage(), refusal);
        }
    }

    private byte[] resource(Path path) throws IOException {
        try (InputStream module = requireNonNull(getClass().getResourceAsStream("modules/" + path.getFileName()))) {
            return module.readAllBytes();
        }
    }

    @Override
    public DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void createDirectory(Path folder, FileAttribute<?>... attributes) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void delete(Path path) {
        throw new UnsupportedOperationException();
    }

    private record BytesChannel(ByteBuffer bytes) implements SeekableByteChannel {
        @Override
        public int read(ByteBuffer into) {
            if (!bytes.hasRemaining()) {
                return -1;
            }
            byte[] piece = new byte[Math.min(into.remaining(), bytes.remaining())];
            bytes.get(piece);
            into.put(piece);
            return piece.length;
        }

        @Override
        public long position() {
            return bytes.position();
        }

        @Override
        public SeekableByteChannel position(long position) {
            bytes.position((int) position);
            return this;
        }

        @Override
        public long size() {
            return bytes.limit();
        }

        @Override
        public int write(ByteBuffer from) {
            throw new NonWritableChannelException();
        }

        @Override
        public SeekableByteChannel truncate(long size) {
            throw new NonWritableChannelException();
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void close() {}
    }
}
