package dev.tendigit.cli.internal.script;

import dev.tendigit.cli.internal.io.AtomicFile;
import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.graalvm.polyglot.io.FileSystem;

/** A script's files: it reads its own folder, and reads and writes the folders that the user has named. Links are followed first. */
final class Confinement implements Storage {
    private final Path home;
    private final List<Path> writable = new ArrayList<>();

    Confinement(Path home, List<String> writableFolders, Console console) {
        this.home = real(home, home.toString());
        for (String name : writableFolders) {
            Path folder = real(UserFiles.resolve(console.folder(), name), name);
            if (!Files.isDirectory(folder)) {
                throw new InputException(name + ": --allow-write takes a folder");
            }
            writable.add(folder);
        }
    }

    private static Path real(Path folder, String name) {
        try {
            return folder.toRealPath();
        } catch (IOException e) {
            throw UserFiles.refusal(name, e);
        }
    }

    Path home() {
        return home;
    }

    @Override
    public Optional<byte[]> read(String name) throws IOException {
        Path file = AtomicFile.followed(UserFiles.resolve(home, name));
        if (!isReadable(file)) {
            throw new IOException("a script may not read outside its own folder");
        }
        return UserFiles.read(file);
    }

    @Override
    public void write(String name, byte[] contents) throws IOException {
        Path file = AtomicFile.followed(UserFiles.resolve(home, name));
        if (writable.stream().noneMatch(file::startsWith)) {
            throw new IOException("a script may write only in a folder that --allow-write names");
        }
        UserFiles.write(file, contents);
    }

    private boolean isReadable(Path real) {
        return real.startsWith(home) || writable.stream().anyMatch(real::startsWith);
    }

    /** What {@code import} sees. */
    FileSystem forModules() {
        FileSystem readOnly = FileSystem.newReadOnlyFileSystem(FileSystem.newDefaultFileSystem());
        return FileSystem.newCompositeFileSystem(
                FileSystem.newDenyIOFileSystem(), FileSystem.Selector.of(readOnly, path -> {
                    try {
                        return isReadable(AtomicFile.followed(path));
                    } catch (IOException e) {
                        return false;
                    }
                }));
    }
}
