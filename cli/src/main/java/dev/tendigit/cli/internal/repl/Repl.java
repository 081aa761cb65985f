package dev.tendigit.cli.internal.repl;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.io.Style;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.cli.internal.run.AnyKey;
import dev.tendigit.cli.internal.run.CommandSession;
import dev.tendigit.cli.internal.run.MachineOptions;
import dev.tendigit.cli.internal.run.PausePrinter;
import dev.tendigit.cli.internal.run.Speed;
import dev.tendigit.cli.internal.terminal.Screen;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jline.utils.Signals;

/** Reads lines for {@link ReplCommands}: under a picture of the machine at a terminal, or plainly on a pipe. */
public final class Repl {
    /** A terminal shows the end of a trace, and can scroll back so far. */
    private static final int MOST_TRACED = 500;

    private Repl() {}

    /** Gives the exit status. */
    public static int run(Console console, MachineOptions options) {
        try (CommandSession saved = new CommandSession(console, options, CommandSession.Use.LINES);
                ReplCommands commands = new ReplCommands(console, options, saved)) {
            return console.isInteractive() ? atTerminal(commands, console) : onPipe(commands, console);
        }
    }

    private static int onPipe(ReplCommands commands, Console console) {
        int status = Status.DONE;
        Object usual = Signals.register("INT", commands::interrupt);
        commands.onPause(new PausePrinter(console));
        commands.onTrace(console::println);
        try {
            for (String line; commands.isOpen() && (line = console.readLine()) != null; ) {
                try {
                    Reply reply = commands.take(line, console.lineNumber());
                    reply.notes().forEach(console::note);
                    reply.lines().forEach(console::println);
                } catch (InputException refusal) {
                    status = console.refuseLine(refusal, ReplCommands.SYNTAX);
                }
            }
        } finally {
            Signals.unregister("INT", usual);
        }
        return status;
    }

    private static int atTerminal(ReplCommands commands, Console console) {
        try (Screen screen = new Screen(console, "repl", new Completion(commands, new UserFiles(console)))) {
            Panel panel = new Panel(commands, console);
            List<String> messages =
                    new ArrayList<>(List.of(":help shows the keyboard and the commands. Tab completes. :quit leaves."));
            screen.onInterrupt(commands::interrupt);
            commands.onPause(shown -> {
                messages.add("'" + shown + "'");
                messages.subList(0, Math.max(0, messages.size() - Panel.MESSAGE_ROWS))
                        .clear();
                screen.draw(panel.draw(messages));
            });
            Deque<String> trace = new ArrayDeque<>();
            commands.onTrace(step -> {
                trace.add(step);
                if (trace.size() > MOST_TRACED) {
                    trace.remove();
                }
            });
            commands.calculator().notes().forEach(note -> messages.addAll(Panel.wrapped(note.toString())));
            screen.draw(panel.draw(messages));
            while (commands.isOpen()) {
                String line = Objects.requireNonNullElse(
                        screen.readLine(commands.calculator().model().id() + "> ", ""), ":quit");
                messages.clear();
                trace.clear();
                try {
                    Reply reply = commands.speed() == Speed.REAL
                            ? AnyKey.during(console, commands.calculator(), () -> commands.take(line, 1))
                            : commands.take(line, 1);

                    panel.addToTape(line);
                    if (reply.isPage()) {
                        screen.draw(reply.lines());
                        continue;
                    }
                    reply.notes().forEach(note -> messages.addAll(Panel.wrapped(note.message(ReplCommands.SYNTAX))));
                    messages.addAll(reply.messages());
                    if (trace.size() + messages.size() > Panel.MESSAGE_ROWS && !trace.isEmpty()) {
                        screen.draw(Stream.of(trace, messages, reply.plain())
                                .flatMap(Collection::stream)
                                .toList());
                        continue;
                    }
                    messages.addAll(0, trace);
                } catch (InputException refusal) {
                    List<String> rows = refusal.faults().stream()
                            .flatMap(fault -> Panel.wrapped(withoutLine(fault)).stream())
                            .map(row -> console.paint(Style.RED, row))
                            .toList();
                    if (rows.size() > Panel.MESSAGE_ROWS) {
                        screen.draw(rows);
                        continue;
                    }
                    messages.addAll(rows);
                }
                screen.draw(panel.draw(messages));
            }
        }
        return Status.DONE;
    }

    /** The line is the one just typed, so only the column helps. */
    private static String withoutLine(Note fault) {
        Location place = fault.location();
        return place.file().isEmpty() && place.column() > 0
                ? "column " + place.column() + ": " + fault.text(ReplCommands.SYNTAX)
                : fault.message(ReplCommands.SYNTAX);
    }
}
