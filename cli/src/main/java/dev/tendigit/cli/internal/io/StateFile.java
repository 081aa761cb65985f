package dev.tendigit.cli.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.Storage;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.json.StateJson;
import dev.tendigit.session.spi.files.Disk;
import dev.tendigit.session.spi.files.FileChanges;
import dev.tendigit.session.spi.files.RealPath;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;

/**
 * A state file, held from the first read to the last write, so that two commands take turns and neither update is lost.
 * The lock is on an empty file beside it: the state itself is replaced, and a lock would not survive that.
 */
public final class StateFile implements AutoCloseable {
    private final String name;
    private final Disk files;
    private final FileChannel lock;

    public StateFile(String name, Console console) {
        this.name = name;
        files = new Disk(console.folder());
        try {
            Path path = RealPath.of(files.resolve(name));
            if (name.equals("-") || (Files.exists(path) && !Files.isRegularFile(path))) {
                throw new IOException("a state must be an ordinary file");
            }
            lock = FileChannel.open(
                    path.resolveSibling("." + path.getFileName() + ".lock"),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                if (console.isErrorTerminal()) {
                    console.note("waiting for another command to finish with " + name);
                }
                lock.lock();
            }
        } catch (IOException e) {
            throw Disk.refusal(name, e);
        }
    }

    /** The machine, unless there is no file yet. */
    public Optional<Snapshot> read() {
        try {
            return files.read(name).map(contents -> StateJson.read(new InputFile(name, contents)));
        } catch (IOException e) {
            throw Disk.refusal(name, e);
        }
    }

    /** Makes the machine one of these changes. */
    public void save(Snapshot machine, FileChanges changes) {
        byte[] json = StateJson.write(machine).getBytes(UTF_8);
        if (json.length > Storage.LARGEST_FILE) {
            throw new InputException(name + ": the program's comments would make the state larger than 16 MiB");
        }
        changes.add(name, new ByteArrayInputStream(json));
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw Disk.refusal(name, e);
        }
    }
}
