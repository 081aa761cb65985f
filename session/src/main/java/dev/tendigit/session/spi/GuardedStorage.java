package dev.tendigit.session.spi;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.Remedy;
import dev.tendigit.core.Setting;
import dev.tendigit.core.Storage;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ListingPart;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.loader.Loader;
import dev.tendigit.session.spi.files.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A storage that remembers which of its files a command depends on, and refuses to have one replaced if something that
 * exists only there would be lost.
 */
public final class GuardedStorage implements Storage {
    private final Storage storage;

    /** For each file that a program was read from or saved to, a checksum of what it held then. */
    private final Map<Object, Long> programs = new ConcurrentHashMap<>();

    /** What each other file of the command is, such as "the state file". */
    private final Map<Object, String> roles = new HashMap<>();

    private volatile Map.@Nullable Entry<String, Long> lastRead;
    private boolean force;

    public GuardedStorage(Storage storage) {
        this.storage = storage;
    }

    /** Whether to go ahead from now on, whatever is lost. */
    public void setForce(boolean force) {
        this.force = force;
    }

    @Override
    public Optional<byte[]> read(String name) throws IOException {
        Optional<byte[]> contents = storage.read(name);
        if (contents.isPresent()) {
            lastRead = Map.entry(name, checksum(contents.get()));
        }
        return contents;
    }

    @Override
    public Optional<String> placeOf(String name) {
        return storage.placeOf(name);
    }

    @Override
    public void write(String name, byte[] contents) throws IOException {
        storage.write(name, contents);
        programs.replace(identity(name), checksum(contents));
    }

    @Override
    public void writeAll(Map<String, byte[]> files) {
        storage.writeAll(files);
        files.forEach((name, contents) -> programs.replace(identity(name), checksum(contents)));
    }

    @Override
    public Object identify(String name) throws IOException {
        return storage.identify(name);
    }

    /** A program has just been loaded by this name. That makes its file an input, unless it is a bundled program. */
    void loaded(String name) {
        Map.Entry<String, Long> read = lastRead;
        if (read != null && (read.getKey().equals(name) || read.getKey().equals(Loader.fileOf(name)))) {
            programs.put(identity(read.getKey()), read.getValue());
        }
    }

    /** Keeps a file for one purpose, such as "the state file", so that the command writes nothing else to it. */
    public void reserve(String name, String role) {
        if (!name.equals("-")) {
            roles.put(identity(name), role);
        }
    }

    /**
     * Reserves a file for a recording, a report or a plot.
     *
     * @param role what it will be, such as "a recording"
     * @param isOfThatKind tells by its text whether an existing file was written for the same purpose
     * @throws InputException if the file is an input, or holds something else
     */
    public void reserveOutput(String name, String role, Predicate<String> isOfThatKind) {
        if (!role.equals(roles.get(identity(name)))) {
            refuseIfReserved(name);
        }
        byte[] existing = existing(name);
        if (existing.length > 0 && programs.containsKey(identity(name))) {
            refuse(name, "the file is an input of this command");
        }
        if (existing.length > 0 && !isOfThatKind.test(new String(existing, UTF_8))) {
            refuse(name, "the file is there already, and is not " + role + " as Tendigit writes one");
        }
        reserve(name, role);
    }

    /** Refuses to write a program over the file that it came from, if the file holds more than will be written. */
    void checkProgram(String name, Format.Writer format, ReadOptions options) {
        refuseIfReserved(name);
        byte[] existing = programs.containsKey(identity(name)) ? existing(name) : new byte[0];
        if (force || existing.length == 0) {
            return;
        }
        if (Loader.holdsMore(new InputFile(name, existing), options)) {
            refuse(name, "the file holds more than the one program, and the rest would be lost");
        }
        ListingPart.lost(Loader.parse(new InputFile(name, existing), options), format)
                .ifPresent(
                        lost -> refuse(name, "the " + format.name() + " format has no place for the file's " + lost));
    }

    /** Refuses to write over a program's file that somebody else has changed. */
    void checkUnchanged(String name) {
        Long known = programs.get(identity(name));
        byte[] existing = existing(name);
        if (known != null && existing.length > 0 && known != checksum(existing)) {
            refuse(name, "the file has changed since it was read");
        }
    }

    private void refuseIfReserved(String name) {
        String role = roles.get(identity(name));
        if (role != null) {
            refuse(name, "the file is " + role + " of this command");
        }
    }

    private void refuse(String name, String cause) {
        refuseUnlessForced(Location.of(name), cause, " replaces it anyway");
    }

    void refuseUnlessForced(Location location, String cause, String whatForceDoes) {
        if (!force) {
            throw new InputException(Note.fault(location, cause).with(Remedy.of("; ", Setting.FORCE, whatForceDoes)));
        }
    }

    /** What a file holds now. A device or a pipe holds nothing that could be lost, and must not be read. */
    byte[] existing(String name) {
        try {
            return name.equals("-") || (identity(name) instanceof Path file && !Files.isRegularFile(file))
                    ? new byte[0]
                    : storage.read(name).orElse(new byte[0]);
        } catch (IOException e) {
            throw Disk.refusal(name, e);
        }
    }

    /** Something that is equal for all the names of one file. */
    Object identity(String name) {
        try {
            return storage.identify(name);
        } catch (IOException e) {
            throw Disk.refusal(name, e);
        }
    }

    private static long checksum(byte[] contents) {
        CRC32 sum = new CRC32();
        sum.update(contents);
        return sum.getValue();
    }
}
