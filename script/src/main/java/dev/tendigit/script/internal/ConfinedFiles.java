package dev.tendigit.script.internal;

import dev.tendigit.core.InputException;
import dev.tendigit.session.spi.files.Disk;
import dev.tendigit.session.spi.files.RealPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A script's files: it reads its own folder, and reads or writes the folders that the user has named. Links are followed first. */
public final class ConfinedFiles extends Disk {
    static final String UNREADABLE = "a script may not read outside its own folder, unless --allow-read names another";

    private final List<Path> readable;
    private final List<Path> writable;
    private final Consumer<Path> onRead;
    private volatile Disk here;

    /**
     * Files that are named from the folder {@code home}.
     *
     * @param own the real paths of the script's own folders and files
     * @param readable other folders, as the user named them
     * @param onRead hears of each file that is looked for in order to be read
     */
    public ConfinedFiles(
            Path home, List<Path> own, List<String> readable, List<String> writable, Disk user, Consumer<Path> onRead) {
        super(home);
        this.readable = folders(readable, "--allow-read", user);
        this.writable = folders(writable, "--allow-write", user);
        this.onRead = onRead;
        this.readable.addAll(this.writable);
        this.readable.addAll(own);
        here = new Disk(real(home, home.toString()));
    }

    /** The files of a script in this folder. */
    public static ConfinedFiles to(Path home, List<String> readable, List<String> writable, Disk user) {
        return new ConfinedFiles(home, List.of(real(home, home.toString())), readable, writable, user, file -> {});
    }

    private static List<Path> folders(List<String> names, String option, Disk user) {
        List<Path> folders = new ArrayList<>();
        for (String name : names) {
            Path folder = real(user.resolve(name), name);
            if (!Files.isDirectory(folder)) {
                throw new InputException(name + ": " + option + " takes a folder");
            }
            folders.add(folder);
        }
        return folders;
    }

    private static Path real(Path folder, String name) {
        try {
            return folder.toRealPath();
        } catch (IOException e) {
            throw refusal(name, e);
        }
    }

    /** Names start from this folder from now on. That allows nothing more. */
    public void nameFrom(Path folder) {
        here = new Disk(real(folder, folder.toString()));
    }

    @Override
    public Path resolve(String name) {
        return here.resolve(name);
    }

    @Override
    public Optional<String> placeOf(String name) {
        return Optional.of(resolve(name).toString());
    }

    @Override
    protected Path locate(String name, boolean writing) throws IOException {
        return admit(resolve(name), writing);
    }

    /** The one check. It gives the real file that it has checked, and only that may be opened. */
    Path admit(Path path, boolean writing) throws IOException {
        Path file = RealPath.of(path);
        if ((writing ? writable : readable).stream().anyMatch(file::startsWith)) {
            if (!writing) {
                onRead.accept(file);
            }
            return file;
        }
        if (!writing) {
            throw new IOException(UNREADABLE);
        }
        throw new IOException("a script may write only in a folder that --allow-write names"
                + (writable.isEmpty()
                        ? ", and none is named for " + file
                        : ", and " + file + " is not in "
                                + writable.stream().map(Path::toString).collect(Collectors.joining(" or "))));
    }
}
