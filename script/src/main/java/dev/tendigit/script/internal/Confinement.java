package dev.tendigit.script.internal;

import dev.tendigit.core.InputException;
import dev.tendigit.features.spi.files.Disk;
import dev.tendigit.features.spi.files.RealPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.graalvm.polyglot.io.FileSystem;

/** A script's files: it reads its own folder, and reads and writes the folders that the user has named. Links are followed first. */
public final class Confinement extends Disk {
    private final Path home;
    private final List<Path> writable = new ArrayList<>();

    public Confinement(Path home, List<String> writableFolders, Disk user) {
        super(real(home, home.toString()));
        this.home = resolve("");
        for (String name : writableFolders) {
            Path folder = real(user.resolve(name), name);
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
            throw refusal(name, e);
        }
    }

    Path home() {
        return home;
    }

    @Override
    protected Path locate(String name, boolean writing) throws IOException {
        return admit(resolve(name), writing);
    }

    /** The one check. It gives the real file that it has checked, and only that may be opened. */
    private Path admit(Path path, boolean writing) throws IOException {
        Path file = RealPath.of(path);
        if (writable.stream().anyMatch(file::startsWith) || (!writing && file.startsWith(home))) {
            return file;
        }
        if (!writing) {
            throw new IOException("a script may not read outside its own folder");
        }
        throw new IOException("a script may write only in a folder that --allow-write names"
                + (writable.isEmpty()
                        ? ", and none is named for " + file
                        : ", and " + file + " is not in "
                                + writable.stream().map(Path::toString).collect(Collectors.joining(" or "))));
    }

    /** What {@code import} sees. */
    FileSystem forModules() {
        FileSystem readOnly = FileSystem.newReadOnlyFileSystem(FileSystem.newDefaultFileSystem());
        return FileSystem.newCompositeFileSystem(
                FileSystem.newDenyIOFileSystem(), FileSystem.Selector.of(readOnly, path -> {
                    try {
                        admit(path, false);
                        return true;
                    } catch (IOException e) {
                        return false;
                    }
                }));
    }
}
