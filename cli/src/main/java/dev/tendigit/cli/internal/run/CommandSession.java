package dev.tendigit.cli.internal.run;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Note;
import dev.tendigit.core.spi.driver.BreakpointSyntax;
import dev.tendigit.core.spi.driver.DeferredWrites;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.features.spi.gherkin.Recorder;
import dev.tendigit.session.spi.LoadedProgram;
import dev.tendigit.session.spi.ProgramFiles;
import dev.tendigit.session.spi.Session;
import dev.tendigit.session.spi.StateFile;
import dev.tendigit.session.spi.files.AppendedFile;
import dev.tendigit.session.spi.files.FileChanges;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The session that the options of {@code run} or {@code repl} ask for, with its state file and its recording. */
public final class CommandSession implements AutoCloseable {
    private final Console console;
    private final UserFiles files;
    private final @Nullable DeferredWrites cards;
    private final Session session;
    private final @Nullable StateFile state;
    private @Nullable Recorder recorder;
    private @Nullable AppendedFile recording;

    /** What the command does with the machine. */
    public enum Use {
        /** It takes line after line, and writes each card at once. */
        LINES,
        /** It takes one line, whose cards are written only with all else. */
        ONE_LINE,
        /** It works on copies, and saves nothing. */
        COPIES
    }

    /** Opens the state and loads the program, and tells of the notes. */
    public CommandSession(Console console, MachineOptions options, Use use) {
        this.console = console;
        files = new UserFiles(console);
        cards = use == Use.ONE_LINE ? new DeferredWrites(files) : null;
        session = new Session(new ProgramFiles(cards == null ? files : cards, options.file.choices()));
        session.files().storage().setForce(options.force.get());
        options.bounds.applyTo(session);
        state = options.state.isGiven()
                ? new StateFile(options.state.get(), files, () -> tellOfWaiting(options.state.get()))
                : null;
        try {
            start(options, use);
        } catch (RuntimeException refusal) {
            close();
            throw refusal;
        }
    }

    private void tellOfWaiting(@Nullable String name) {
        if (console.isErrorTerminal()) {
            console.note("waiting for another command to finish with " + name);
        }
    }

    private void start(MachineOptions options, Use use) {
        session.setOnLoss(
                use == Use.COPIES
                        ? Session.OnLoss.IGNORE
                        : state != null || console.isInteractive() ? Session.OnLoss.REFUSE : Session.OnLoss.WARN);
        if (state != null) {
            state.restoreTo(session);
        }
        if (use == Use.COPIES && state != null && !session.hasCalculator()) {
            throw InputException.at(options.state.get(), 0, "no such file; a sweep only reads its state");
        }
        if (options.program.isGiven()) {
            LoadedProgram program = session.files().read(options.program.get());
            for (Note note : state == null ? session.load(program) : state.load(program, session)) {
                console.note(note);
            }
        } else if (!session.hasCalculator()) {
            session.switchTo(requireNonNullElse(session.files().options().model(), MachineModel.usual()));
        }
        for (String place : options.breaks.get()) {
            BreakpointSyntax.set(place, session.calculator());
        }
        if (options.record.isGiven()) {
            reserveRecording(options.record.get());
            recording = new AppendedFile(files, options.record.get(), recorder().feature());
        }
    }

    public Session session() {
        return session;
    }

    /** Remembers the keys from now on, whether or not they are written to a file yet. */
    public Recorder recorder() {
        if (recorder == null) {
            recorder = new Recorder(session);
        }
        return recorder;
    }

    /** Writes the keys so far to this file, and those to come at each {@link #save}. */
    public void recordTo(String name) {
        reserveRecording(name);
        recorder().pinDownIfEmpty();
        AppendedFile file = new AppendedFile(files, name, recorder().feature());
        try (FileChanges changes = new FileChanges(files)) {
            file.update(changes);
        }
        recording = file;
    }

    private void reserveRecording(String name) {
        session.files().storage().reserveOutput(name, "a recording", Recorder::isRecording);
    }

    /** The card that the one line has written to standard output, if it has. */
    byte @Nullable [] printedCard() {
        return cards == null ? null : cards.files().get("-");
    }

    /** Writes the cards that are waiting, the state and the recording: all of them, or none. */
    public void save() {
        Map<String, byte[]> written = cards == null ? new HashMap<>() : cards.files();
        written.remove("-");
        if (state == null && recording == null && written.isEmpty()) {
            return;
        }
        try (FileChanges changes = new FileChanges(files)) {
            changes.addAll(written);
            if (state != null) {
                state.save(session, changes);
            }
            if (recording == null) {
                changes.commit();
            } else {
                recorder().pinDownIfEmpty();
                recording.update(changes);
            }
        }
    }

    @Override
    public void close() {
        if (recorder != null) {
            recorder.close();
        }
        if (state != null) {
            state.close();
        }
    }
}
