package dev.tendigit.cli.internal.repl;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.StateFile;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.cli.internal.run.MachineOptions;
import dev.tendigit.cli.internal.run.Pace;
import dev.tendigit.cli.internal.run.Speed;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.Subscription;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.notation.Keystrokes;
import dev.tendigit.core.spi.notation.Suggestions;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.features.spi.gherkin.Recorder;
import dev.tendigit.formats.spi.json.ReadingJson;
import dev.tendigit.session.spi.files.AppendedFile;
import dev.tendigit.session.spi.files.FileChanges;
import dev.tendigit.workshop.check.CheckReport;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The machine that the user sits at, with its undo, its files and its recording. It knows nothing of terminals. */
final class Desk implements AutoCloseable {
    static final List<String> COMMANDS = List.of(
            ":load",
            ":save",
            ":list",
            ":edit",
            ":reload",
            ":check",
            ":trace",
            ":profile",
            ":model",
            ":undo",
            ":record",
            ":speed",
            ":show",
            ":help",
            ":quit",
            ":break",
            ":clear",
            ":watch",
            ":step",
            ":over",
            ":continue",
            ":back",
            ":out",
            ":calls",
            ":reverse");

    private static final int MOST_UNDONE = 1_000;

    /** The machine before a line, and whether that line brought in another program rather than editing this one. */
    private record Earlier(Snapshot machine, boolean replaced) {}

    private final Console console;
    private final MachineOptions options;
    private final @Nullable StateFile state;
    private final Recorder recorder;
    private final Edits edits = new Edits();
    private final UserFiles files;
    private final ProgramFile file;
    private final Deque<Earlier> undo = new ArrayDeque<>();
    private final List<Consumer<String>> pauseListeners = new ArrayList<>();
    private final List<Consumer<String>> traceListeners = new ArrayList<>();
    private volatile Driver calculator;
    private DebugCommands debug;
    private Instruments instruments;
    private @Nullable Subscription pace;

    private @Nullable AppendedFile recording;
    private boolean warned;
    private boolean open = true;

    Desk(Console console, MachineOptions options, @Nullable StateFile state) {
        this.console = console;
        this.options = options;
        this.state = state;
        files = new UserFiles(console);
        recorder = new Recorder(options.codec());
        calculator = options.switchOn(state, files, recorder.watching(), console);
        file = new ProgramFile(console, options, calculator, edits);
        connect();
        if (options.record != null) {
            recording = new AppendedFile(files, options.record, recorder.feature(calculator));
        }
        keep();
    }

    Driver calculator() {
        return calculator;
    }

    boolean isOpen() {
        return open;
    }

    void interrupt() {
        calculator.cancel();
    }

    void onPause(Consumer<String> listener) {
        pauseListeners.add(listener);
    }

    void onTrace(Consumer<String> listener) {
        traceListeners.add(listener);
    }

    /** Takes a line of keys, or one command. */
    Reply take(String line, long number) {
        String[] words = line.strip().split("\\s+", 2);
        String command = words[0].toLowerCase(Locale.ROOT);
        String argument = words.length == 1 ? "" : words[1].replaceFirst("^\"(.*)\"$", "$1");
        Snapshot before = calculator.snapshot();
        boolean wasWarned = warned;
        warned = false;
        Reply reply = switch (command) {
            case ":load" ->
                file.load(required(argument, ":load needs a file or a bundled program"), calculator.model(), this::use);
            case ":save" -> file.save(argument, calculator);
            case ":edit" -> file.edit(argument, calculator);
            case ":reload" -> alone(command, argument, () -> file.reload(calculator));
            case ":check" -> alone(command, argument, this::check);
            case ":trace" -> instruments.trace(argument);
            case ":profile" -> instruments.profile(argument);
            case ":list" -> Reply.page(calculator.program().toListing().lines().toList());
            case ":model" -> model(argument);
            case ":undo" -> undo();
            case ":record" -> record(required(argument, ":record needs a file, such as mine.feature"));
            case ":speed" -> speed(argument);
            case ":show" ->
                Reply.showing(
                        List.of(),
                        Stream.concat(Stream.of(ReadingJson.stack(calculator)), Panel.registers(calculator).stream())
                                .toList());
            case ":help" -> Reply.page(new Help(calculator.model(), console).page());
            case ":quit", ":exit", ":q" -> quit(wasWarned);
            default -> debug.take(command, argument).orElseGet(() -> press(line, words[0], number));
        };
        if (!command.equals(":undo") && !before.equals(calculator.snapshot())) {
            undo.addLast(new Earlier(before, command.equals(":load") || command.equals(":model")));
            if (undo.size() > MOST_UNDONE) {
                undo.removeFirst();
            }
        }
        keep();
        return reply;
    }

    private Reply press(String line, String first, long number) {
        if (first.startsWith(":") && !Completion.SWITCHES.contains(first.toLowerCase(Locale.ROOT))) {
            throw new InputException("unknown command " + InputException.quote(first) + "; nearest: "
                    + Suggestions.of(
                                    first,
                                    Stream.concat(COMMANDS.stream(), Completion.SWITCHES.stream())
                                            .toList(),
                                    1)
                            .get(0));
        }
        Keystrokes keys = calculator.parse(line, number);
        if (keys.strokes().isEmpty()) {
            return Reply.of();
        }
        Reply reply = debug.report(() -> recorder.record(calculator, line, () -> calculator.press(keys)), false);
        recorder.cardsPassed().forEach(edits::kept);
        return reply;
    }

    /** Writes the state and the recording. That is done after every line, so that nothing is lost however the sitting ends. */
    private void keep() {
        if (state == null && recording == null) {
            return;
        }

        try (FileChanges changes = new FileChanges(files)) {
            if (state != null) {
                state.save(calculator.snapshot(), changes);
            }
            if (recording == null) {
                changes.commit();
            } else {
                recording.update(changes);
            }
        }
    }

    private Reply check() {
        Listing program = calculator.program();
        List<String> lines = new CheckReport(file.nameOf(program), program).lines();
        return lines.size() == 1 ? Reply.of(lines.get(0)) : Reply.page(lines);
    }

    private Reply model(String name) {
        if (!name.isEmpty()) {
            use(Model.named(name));
        }
        return Reply.of(calculator.model().name());
    }

    private Driver use(Model model) {
        if (!model.equals(calculator.model())) {
            calculator = options.bounds.switchOn(model, files, recorder.watching());
            edits.kept(calculator.program());
            connect();
        }
        return calculator;
    }

    private void connect() {
        debug = new DebugCommands(calculator);
        instruments = new Instruments(calculator, step -> traceListeners.forEach(listener -> listener.accept(step)));
        calculator.debugger().keepHistory(true);
        calculator.onPause(shown -> pauseListeners.forEach(listener -> listener.accept(shown)));
        applySpeed();
    }

    private Reply undo() {
        if (undo.isEmpty()) {
            throw new InputException("there is nothing to undo");
        }
        Earlier before = undo.removeLast();
        Listing edited = calculator.program();
        use(before.machine().model()).restore(before.machine());
        if (!before.replaced()) {
            calculator.debugger().followEdit(edited);
        }
        return Reply.showing(List.of(), List.of(calculator.describeDisplay()));
    }

    private Reply record(String name) {
        AppendedFile journal = new AppendedFile(files, name, recorder.feature(calculator));
        try (FileChanges changes = new FileChanges(files)) {
            journal.update(changes);
        }
        recording = journal;
        return Reply.of("recording to " + name + ": every key so far, and from now on");
    }

    private Reply speed(String name) {
        if (!name.matches("(?i)real|max")) {
            throw new InputException(":speed takes real or max");
        }
        options.speed = Speed.valueOf(name.toUpperCase(Locale.ROOT));
        applySpeed();
        return Reply.of("speed " + name);
    }

    private void applySpeed() {
        if (pace != null) {
            pace.close();
        }
        pace = options.speed == Speed.REAL ? Pace.keep(calculator) : null;
    }

    /** Someone at a terminal gets a second chance to save an edited program. A pipe is only told. */
    private Reply quit(boolean wasWarned) {
        boolean unsaved = state == null && !wasWarned && edits.isUnsaved(calculator.program());
        warned = unsaved && console.isInteractive();
        open = warned;
        if (!unsaved) {
            return Reply.of();
        }
        return Reply.of()
                .with(List.of(
                        warned
                                ? "the edited program is not saved: :save FILE keeps it, :quit again drops it"
                                : "the edited program was not saved; :save FILE before :quit keeps it"));
    }

    @Override
    public void close() {
        recorder.close();
        file.close();
    }

    /** A command that takes nothing must not drop what is written after it. */
    static Reply alone(String command, String argument, Supplier<Reply> work) {
        if (!argument.isEmpty()) {
            throw new InputException(command + " takes nothing after it");
        }
        return work.get();
    }

    private static String required(String argument, String otherwise) {
        if (argument.isEmpty()) {
            throw new InputException(otherwise);
        }
        return argument;
    }
}
