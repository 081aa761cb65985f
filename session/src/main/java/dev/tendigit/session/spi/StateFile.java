package dev.tendigit.session.spi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.Note;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.spi.json.ProgramOrigin;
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
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a session's machine from one command to the next. The file is held from the first read to the last write, so
 * that two commands take turns. The lock is on an empty file beside it, since the state itself is replaced.
 */
public final class StateFile implements AutoCloseable {
    private final String name;
    private final Disk disk;
    private final Path path;
    private final FileChannel lock;

    /** The program that the file held, and what it said of its origin. An earlier release's file says nothing. */
    private @Nullable Listing held;

    private @Nullable ProgramOrigin heldOrigin;

    /** Waits until no other command has the file, and first tells of that if it has to. */
    public StateFile(String name, Disk disk, Runnable onWait) {
        this.name = name;
        this.disk = disk;
        try {
            path = RealPath.of(disk.resolve(name));
            if (name.equals("-") || (Files.exists(path) && !Files.isRegularFile(path))) {
                throw new IOException("a state must be an ordinary file");
            }
            lock = FileChannel.open(
                    path.resolveSibling("." + path.getFileName() + ".lock"),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                onWait.run();
                lock.lock();
            }
        } catch (IOException e) {
            throw Disk.refusal(name, e);
        }
    }

    /** Gives a session that has no calculator yet the machine in the file, if there is a file. */
    public void restoreTo(Session session) {
        session.files().storage().reserve(name, "the state file");

        if (!Files.exists(path)) {
            return;
        }
        StateJson.Contents contents = StateJson.readContents(disk.source(name));
        Model chosen = session.files().options().model();
        Model model = contents.machine().model();
        if (chosen != null && !chosen.equals(model)) {
            throw InputException.at(name, 0, "the state is of an " + model.name() + ", not an " + chosen.name());
        }
        session.restore(contents.machine());
        held = session.calculator().program();
        heldOrigin = contents.origin();
        if (heldOrigin == null ? hasMoreThanSteps(held) : !heldOrigin.edited()) {
            session.markSaved();
        }
    }

    /** What keys cannot put in a program has come from a file. */
    private static boolean hasMoreThanSteps(Listing program) {
        return !program.toListing()
                .equals(Listing.of(
                                program.model(),
                                program.instructions().stream().map(Step::of).toList())
                        .toListing());
    }

    /**
     * Loads a program over the one in the state. If that is the same program, or an earlier version of it, the machine
     * keeps its numbers as {@link Session#revise} does.
     */
    public List<Note> load(LoadedProgram program, Session session) {
        if (held == null) {
            return session.load(program);
        }
        Listing later = program.listing();
        boolean sameSteps = later.instructions().equals(held.instructions());
        Revision revision = new Revision(held, later);
        if (!sameSteps && !(heldOrigin == null ? revision.sharesNames() : isOrigin(program, heldOrigin))) {
            session.checkLoss(program);
            List<Note> notes = revision.moveValues(session.calculator());
            notes.addAll(session.load(program));
            return notes;
        }
        if (sameSteps && !later.names().isFromSource()) {
            // A listing may have fewer names and comments than the state, and its notes have been told before.
            later = held.with(later.preset());
        }
        LoadedProgram revised = new LoadedProgram(program.name(), sameSteps ? later.withNotes(List.of()) : later);
        // An earlier release's state has no presets to compare. They took effect when it was first given the program.
        return session.revise(revised, heldOrigin != null || !held.preset().equals(Preset.NONE));
    }

    private boolean isOrigin(LoadedProgram program, ProgramOrigin origin) {
        return origin.file().equals(nameFromHere(program));
    }

    /** The program's name as from the state's folder, so that it holds from any working folder. */
    private String nameFromHere(LoadedProgram program) {
        try {
            Path file = disk.resolve(program.file());
            return Files.isRegularFile(file) && Objects.equals(file.toRealPath().getRoot(), path.getRoot())
                    ? requireNonNull(path.getParent()).relativize(file.toRealPath())
                            + program.name().substring(program.file().length())
                    : program.name();
        } catch (IOException gone) {
            return program.name();
        }
    }

    /** Makes the session's machine one of these changes. */
    public void save(Session session, FileChanges changes) {
        byte[] json = StateJson.write(
                        new StateJson.Contents(session.calculator().snapshot(), originOf(session)))
                .getBytes(UTF_8);
        if (json.length > Storage.LARGEST_FILE) {
            throw InputException.at(name, 0, "the program's comments would make the state larger than 16 MiB");
        }
        changes.add(name, new ByteArrayInputStream(json));
    }

    private @Nullable ProgramOrigin originOf(Session session) {
        Listing program = session.calculator().program();
        Optional<LoadedProgram> loaded = session.origin();
        if (loaded.isPresent()) {
            return new ProgramOrigin(nameFromHere(loaded.get()), session.isUnsaved());
        }
        if (program.instructions().isEmpty() || (heldOrigin == null && program.equals(held) && !session.isUnsaved())) {
            return null;
        }
        return new ProgramOrigin(heldOrigin == null ? "" : heldOrigin.file(), session.isUnsaved());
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
