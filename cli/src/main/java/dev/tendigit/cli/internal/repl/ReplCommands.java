package dev.tendigit.cli.internal.repl;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Flags;
import dev.tendigit.cli.internal.run.CommandSession;
import dev.tendigit.cli.internal.run.MachineOptions;
import dev.tendigit.cli.internal.run.Pace;
import dev.tendigit.cli.internal.run.Speed;
import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Model;
import dev.tendigit.core.Note;
import dev.tendigit.core.Setting;
import dev.tendigit.core.Subscription;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.notation.Suggestions;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.json.ReadingJson;
import dev.tendigit.session.spi.Session;
import dev.tendigit.session.spi.UndoHistory;
import dev.tendigit.workshop.check.CheckReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes the lines of {@code repl}: keys, and commands. It knows nothing of terminals. */
final class ReplCommands implements AutoCloseable {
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

    /** A command is forced by repeating it. */
    static final Setting.Syntax SYNTAX = (setting, value) ->
            setting == Setting.FORCE ? "repeating the command, like --force," : Flags.SYNTAX.write(setting, value);

    private final Console console;
    private final MachineOptions options;
    private final CommandSession saved;
    private final Session session;
    private final UndoHistory undo;
    private final FileCommands files;
    private final List<Consumer<String>> pauseListeners = new ArrayList<>();
    private final List<Consumer<String>> traceListeners = new ArrayList<>();
    private DebugCommands debug;
    private TraceCommands tracing;
    private Speed speed;
    private @Nullable Subscription pace;

    /** The last line, if it was held back because it would have lost something. */
    private String heldBack = "";

    private boolean open = true;

    ReplCommands(Console console, MachineOptions options, CommandSession saved) {
        this.console = console;
        this.options = options;
        speed = options.speed.get();
        this.saved = saved;
        session = saved.session();
        undo = new UndoHistory(session);
        files = new FileCommands(session, console);
        // :record writes the keys so far too.
        saved.recorder();
        connect();
        saved.save();
    }

    Driver calculator() {
        return session.calculator();
    }

    boolean isOpen() {
        return open;
    }

    void interrupt() {
        calculator().cancel();
    }

    void onPause(Consumer<String> listener) {
        pauseListeners.add(listener);
    }

    void onTrace(Consumer<String> listener) {
        traceListeners.add(listener);
    }

    /** Takes a line of keys, or one command. The files are written after each, so that nothing is lost however it all ends. */
    Reply take(String line, long number) {
        String[] words = line.strip().split("\\s+", 2);
        String command = words[0].toLowerCase(Locale.ROOT).replaceFirst("^:(exit|q)$", ":quit");
        String argument = words.length == 1 ? "" : words[1].replaceFirst("^\"(.*)\"$", "$1");
        boolean forced = heldBack.equals(command + " " + argument);
        heldBack = "";
        session.files().storage().setForce(forced);
        Calculator before = calculator();
        Reply reply;
        try {
            reply = switch (command) {
                case ":undo" -> alone(command, argument, this::undo);
                case ":quit" -> quit(forced);
                default ->
                    undo.perform(() -> perform(command, argument).orElseGet(() -> press(line, words[0], number)));
            };
        } catch (InputException refusal) {
            heldBack = refusal.faults().stream().anyMatch(fault -> fault.proposes(Setting.FORCE))
                    ? command + " " + argument
                    : "";
            throw refusal;
        }
        if (!before.equals(calculator())) {
            connect();
        }
        saved.save();
        return reply;
    }

    private Optional<Reply> perform(String command, String argument) {
        return Optional.ofNullable(
                switch (command) {
                    case ":load" -> files.load(argument);
                    case ":save" -> files.save(argument);
                    case ":edit" -> files.edit(argument);
                    case ":reload" -> alone(command, argument, files::reload);
                    case ":check" -> alone(command, argument, this::check);
                    case ":trace" -> tracing.trace(argument);
                    case ":profile" -> tracing.profile(argument);
                    case ":list" ->
                        Reply.page(calculator().program().toListing().lines().toList());
                    case ":model" -> model(argument);
                    case ":record" -> record(argument);
                    case ":speed" -> speed(argument);
                    case ":show" -> show();
                    case ":help" -> Reply.page(new Help(calculator().model(), console).page());
                    default -> debug.take(command, argument).orElse(null);
                });
    }

    private Reply press(String line, String first, long number) {
        if (first.startsWith(":") && !Completion.SWITCHES.contains(first.toLowerCase(Locale.ROOT))) {
            throw new InputException("unknown command " + InputException.quote(first)
                    + Suggestions.nearest(
                            first,
                            Stream.concat(COMMANDS.stream(), Completion.SWITCHES.stream())
                                    .toList()));
        }
        return debug.press(() -> session.press(line, number));
    }

    private Reply check() {
        Listing program = calculator().program();
        List<String> lines = new CheckReport(session.programName("program"), program).lines();
        return lines.size() == 1 ? Reply.of(lines.get(0)) : Reply.page(lines);
    }

    private Reply show() {
        return Reply.showing(
                List.of(),
                Stream.concat(Stream.of(ReadingJson.stack(calculator())), Panel.registers(calculator()).stream())
                        .toList());
    }

    private Reply model(String name) {
        List<Note> notes = name.isEmpty() ? List.of() : session.switchTo(Model.named(name));
        return Reply.of(calculator().model().name()).with(notes);
    }

    private void connect() {
        Driver calculator = calculator();
        debug = new DebugCommands(calculator);
        tracing = new TraceCommands(calculator, step -> traceListeners.forEach(listener -> listener.accept(step)));
        calculator.debugger().keepHistory(true);
        calculator.onPause(shown -> pauseListeners.forEach(listener -> listener.accept(shown)));
        applySpeed();
    }

    private Reply undo() {
        undo.undo();
        return Reply.showing(List.of(), List.of(calculator().describeDisplay()));
    }

    private Reply record(String name) {
        if (name.isEmpty()) {
            throw new InputException(":record needs a file, such as mine.feature");
        }
        saved.recordTo(name);
        return Reply.of("recording to " + name + ": every key so far, and from now on");
    }

    Speed speed() {
        return speed;
    }

    private Reply speed(String name) {
        if (!name.matches("(?i)real|max")) {
            throw new InputException(":speed takes real or max");
        }
        speed = Speed.valueOf(name.toUpperCase(Locale.ROOT));
        applySpeed();
        return Reply.of("speed " + name);
    }

    private void applySpeed() {
        if (pace != null) {
            pace.close();
        }
        pace = speed == Speed.REAL ? Pace.keep(calculator()) : null;
    }

    /** Someone at a terminal gets a second chance to save an edited program. A pipe is only told. */
    private Reply quit(boolean forced) {
        boolean unsaved = !options.state.isGiven() && !forced && session.isUnsaved();
        open = unsaved && console.isInteractive();
        heldBack = open ? ":quit " : "";
        String warning = open
                ? "the edited program is not saved: :save FILE keeps it, :quit again drops it"
                : "the edited program was not saved; :save FILE before :quit keeps it";
        return Reply.of().with(unsaved ? List.of(new Note(Note.Kind.LOSS, Location.NOWHERE, warning)) : List.of());
    }

    @Override
    public void close() {
        files.farewell().ifPresent(console::note);
    }

    /** A command that takes nothing must not drop what is written after it. */
    static Reply alone(String command, String argument, Supplier<Reply> work) {
        if (!argument.isEmpty()) {
            throw new InputException(command + " takes nothing after it");
        }
        return work.get();
    }
}
