package dev.tendigit.cli.internal.repl;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Flags;
import dev.tendigit.cli.internal.io.StateFile;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.io.Style;
import dev.tendigit.cli.internal.run.AnyKey;
import dev.tendigit.cli.internal.run.MachineOptions;
import dev.tendigit.cli.internal.run.PausePrinter;
import dev.tendigit.cli.internal.run.Speed;
import dev.tendigit.cli.internal.terminal.Screen;
import dev.tendigit.core.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jline.utils.Signals;

/** Reads lines for a {@link Desk}: under its picture at a terminal, or plainly on a pipe. */
public final class Repl {
    /** A terminal shows the end of a trace, and can scroll back so far. */
    private static final int MOST_TRACED = 500;

    private Repl() {}

    /** Gives the exit status. */
    public static int run(Console console, MachineOptions options) {
        try (StateFile state = options.openState(console);
                Desk desk = new Desk(console, options, state)) {
            return console.isInteractive() ? atTerminal(desk, console, options) : onPipe(desk, console);
        }
    }

    private static int onPipe(Desk desk, Console console) {
        int status = Status.DONE;
        Object usual = Signals.register("INT", desk::interrupt);
        desk.onPause(new PausePrinter(console));
        desk.onTrace(console::println);
        try {
            for (String line; desk.isOpen() && (line = console.readLine()) != null; ) {
                try {
                    Reply reply = desk.take(line, console.lineNumber());
                    reply.notes().forEach(console::note);
                    reply.lines().forEach(console::println);

                } catch (InputException refusal) {
                    status = console.refuseLine(refusal);
                }
            }
        } finally {
            Signals.unregister("INT", usual);
        }
        return status;
    }

    private static int atTerminal(Desk desk, Console console, MachineOptions options) {
        try (Screen screen = new Screen(console, "repl", new Completion(desk))) {
            Panel panel = new Panel(desk, console);
            List<String> messages =
                    new ArrayList<>(List.of(":help shows the keyboard and the commands. Tab completes. :quit leaves."));
            screen.onInterrupt(desk::interrupt);
            desk.onPause(shown -> {
                messages.add("'" + shown + "'");
                messages.subList(0, Math.max(0, messages.size() - Panel.MESSAGE_ROWS))
                        .clear();
                screen.draw(panel.draw(messages));
            });
            Deque<String> trace = new ArrayDeque<>();
            desk.onTrace(step -> {
                trace.add(step);
                if (trace.size() > MOST_TRACED) {
                    trace.remove();
                }
            });
            desk.calculator().notes().forEach(note -> messages.addAll(Panel.wrapped(note.toString())));
            screen.draw(panel.draw(messages));
            while (desk.isOpen()) {
                String line = Objects.requireNonNullElse(
                        screen.readLine(desk.calculator().model().id() + "> ", ""), ":quit");
                messages.clear();
                trace.clear();
                try {
                    Reply reply = options.speed == Speed.REAL
                            ? AnyKey.during(console, desk.calculator(), () -> desk.take(line, 1))
                            : desk.take(line, 1);

                    if (reply.isPage()) {
                        screen.draw(reply.lines());
                        continue;
                    }
                    reply.notes().forEach(note -> messages.addAll(Panel.wrapped(note)));
                    messages.addAll(reply.messages());
                    if (trace.size() + messages.size() > Panel.MESSAGE_ROWS && !trace.isEmpty()) {
                        screen.draw(Stream.of(trace, messages, reply.plain())
                                .flatMap(Collection::stream)
                                .toList());
                        continue;
                    }
                    messages.addAll(0, trace);
                } catch (InputException refusal) {
                    List<String> rows = refusal.message(Flags.SYNTAX)
                            .lines()
                            .flatMap(fault -> Panel.wrapped(fault.replaceFirst("^line 1, ", "")).stream())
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
}
