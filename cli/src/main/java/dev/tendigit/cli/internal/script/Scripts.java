package dev.tendigit.cli.internal.script;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.cli.internal.terminal.Screen;
import dev.tendigit.formats.spi.file.Source;
import java.nio.file.Path;
import java.util.List;
import org.jline.utils.Signals;

/** The work of {@code script}: a file, a line of code, or a prompt. Each gives the exit status. */
public final class Scripts {
    private final Console console;
    private final List<String> writable;
    private final double timeout;
    private final Ending ending;

    public Scripts(Console console, List<String> writable, double timeout) {
        this.console = console;
        this.writable = writable;
        this.timeout = timeout;
        ending = new Ending(console);
    }

    public int runFile(String file, List<String> args) {
        Source source = new UserFiles(console).source(file);
        Path path = console.folder().resolve(source.name());
        return run(path.getFileName().toString(), source.text(), path.resolveSibling("."), args);
    }

    public int runCode(String code, List<String> args) {
        return run("-e", code, console.folder(), args);
    }

    private int run(String name, String code, Path folder, List<String> args) {
        Sandbox sandbox = sandbox(folder, args);
        Object usual = Signals.register("INT", this::interrupt);
        Thread flusher = console.keepFlushing();
        try {
            Ending.Decision decision = report(Watchdog.watch(() -> sandbox.run(name, code), timeout, ending));
            if (!decision.message().isEmpty() && !decision.leaves()) {
                sandbox.interrupt();
            }
            return decision.status();
        } finally {
            flusher.interrupt();
            Signals.unregister("INT", usual);
        }
    }

    public int prompt() {
        Sandbox sandbox = sandbox(console.folder(), List.of());
        console.keepFlushing();
        try (Screen screen = new Screen(console, "script", null)) {
            screen.onInterrupt(this::interrupt);
            console.println("Tendigit JavaScript. Try hp65().press(\"4 A\"). Ctrl-D leaves.");
            String code = "";
            for (String line; (line = screen.readLine(code.isEmpty() ? "js> " : "... ", "\0")) != null; ) {
                String whole = line.equals("\0") ? "" : code + line + "\n";
                code = !whole.isBlank() && sandbox.isUnfinished(whole) ? whole : "";
                if (code.isEmpty() && !whole.isBlank()) {
                    ending.reset();
                    Ending.Decision decision = report(Watchdog.watch(() -> sandbox.answer(whole), timeout, ending));
                    if (decision.leaves() || !sandbox.interrupt()) {
                        return decision.status();
                    }
                }
            }
        }
        return Status.DONE;
    }

    private Sandbox sandbox(Path folder, List<String> args) {
        Confinement files = new Confinement(folder, writable, new UserFiles(console));
        return new Sandbox(files, new HostBridge(console, files, args, ending), ending);
    }

    private void interrupt() {
        ending.stop(Status.INTERRUPTED, "the script was interrupted", false);
    }

    private Ending.Decision report(Ending.Decision decision) {
        if (decision.closed() != null) {
            throw decision.closed();
        }
        if (!decision.message().isEmpty()) {
            console.aside(decision.message() + "\n");
        }
        return decision;
    }
}
