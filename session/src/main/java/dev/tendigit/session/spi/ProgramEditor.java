package dev.tendigit.session.spi;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.loader.Formats;
import dev.tendigit.session.spi.files.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Has a session's program changed in the user's text editor, and takes the result. */
public final class ProgramEditor {
    private static final String SOURCE = ".rpn";

    private final Session session;
    private final Disk disk;
    private final Consumer<Path> editor;

    /** A copy of the program that was edited and refused. The next edit goes on with it. */
    private @Nullable Path refused;

    /** The editor opens a file and waits until it is closed, or throws an {@link InputException}. */
    public ProgramEditor(Session session, Disk disk, Consumer<Path> editor) {
        this.session = session;
        this.disk = disk;
        this.editor = editor;
    }

    /** The program's source, if it can be edited where it is: memory holds just what it has. */
    public Optional<String> source() {
        return session.unedited()
                .filter(program -> refused == null && !session.isUnsaved())
                .map(LoadedProgram::name)
                .filter(name ->
                        name.toLowerCase(Locale.ROOT).endsWith(SOURCE) && Files.isRegularFile(disk.resolve(name)));
    }

    /** Edits a file, and takes it for the program's next version. */
    public List<Note> edit(String name) {
        editor.accept(disk.resolve(name));
        return session.revise(session.files().read(name));
    }

    /** Edits a copy of the program in source form. The result is in no file until it is saved. */
    public List<Note> editCopy() {
        boolean fresh = refused == null;
        Path copy = refused == null ? copyOf(session.calculator().program()) : refused;
        refused = copy;
        try {
            editor.accept(copy);
        } catch (InputException failed) {
            dropCopy(copy);
            throw fresh ? failed : and(failed, "the refused edit is dropped");
        }
        Listing edited;
        try {
            edited = session.files().read(copy.toString()).listing();
        } catch (InputException refusal) {
            throw and(refusal, "the program is as it was; the next edit goes on with this text");
        }
        dropCopy(copy);
        return session.takeVersion(edited.with(edited.names().in("edit")), true);
    }

    /** The file that still has an edit which was refused. */
    public Optional<Path> refusedCopy() {
        return Optional.ofNullable(refused);
    }

    private static InputException and(InputException refusal, String more) {
        List<Note> faults = new ArrayList<>(refusal.faults());
        faults.add(Note.fault(Location.NOWHERE, more));
        return new InputException(faults);
    }

    private static Path copyOf(Listing program) {
        try {
            Path copy = Files.createTempFile("tendigit", SOURCE);
            return Files.write(copy, Formats.writerFor(SOURCE, program.model()).write(program));
        } catch (IOException e) {
            throw Disk.refusal("the temporary folder", e);
        }
    }

    private void dropCopy(Path copy) {
        refused = null;
        try {
            Files.deleteIfExists(copy);
        } catch (IOException leftBehind) {
            // The system clears its temporary folder.
        }
    }
}
