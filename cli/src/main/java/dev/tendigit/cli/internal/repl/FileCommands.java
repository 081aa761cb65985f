package dev.tendigit.cli.internal.repl;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Note;
import dev.tendigit.core.Program;
import dev.tendigit.session.spi.LoadedProgram;
import dev.tendigit.session.spi.ProgramEditor;
import dev.tendigit.session.spi.Session;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands that load, save and edit the program. */
final class FileCommands {
    private static final String SOURCE = ".rpn";

    private final Session session;
    private final ProgramEditor editor;

    FileCommands(Session session, Console console) {
        this.session = session;
        editor = new ProgramEditor(session, new UserFiles(console), file -> TextEditor.open(file, console));
    }

    Reply load(String name) {
        if (name.isEmpty()) {
            throw new InputException(":load needs a file or a bundled program");
        }
        return loaded(name, session.load(session.readForAnyModel(name)));
    }

    Reply reload() {
        String name = session.origin()
                .map(LoadedProgram::name)
                .filter(file -> !file.equals("-"))
                .orElseThrow(() -> new InputException("the program has no file to read again"));
        return loaded(name, session.revise(session.files().read(name)));
    }

    /** A source is edited where it is. Anything else, and a program changed from the keyboard, is edited as a copy. */
    Reply edit(String argument) {
        String name = argument.isEmpty() ? editor.source().orElse("") : argument;
        return name.isEmpty()
                ? loaded("the edit, which :save keeps", editor.editCopy())
                : loaded(name, editor.edit(name));
    }

    private Reply loaded(String what, List<Note> notes) {
        Program program = session.calculator().program();
        return Reply.of("loaded " + what + ": " + program.instructions().size() + " steps for the "
                        + program.model().name())
                .with(notes);
    }

    /** Only a listing of our own or a source is saved over without being named. */
    Reply save(String argument) {
        String extension = session.calculator().model().extension();
        String name = !argument.isEmpty()
                ? argument
                : session.origin()
                        .map(LoadedProgram::name)
                        .filter(own -> own.endsWith(extension)
                                || own.toLowerCase(Locale.ROOT).endsWith(SOURCE))
                        .orElseThrow(() -> new InputException(
                                ":save needs a file, such as mine" + SOURCE + " or mine" + extension));
        Session.Saved saved = session.save(name, session.files());
        return saved.written()
                ? Reply.showing(
                        Stream.concat(
                                        Stream.of("saved " + name),
                                        saved.losses().stream().map(Note::toString))
                                .toList(),
                        List.of())
                : Reply.of(name + " has this program already, and is left as it was written");
    }

    /** What the user should know on leaving. */
    Optional<String> farewell() {
        return editor.refusedCopy().map(copy -> "the edit that was refused is still in " + copy);
    }
}
