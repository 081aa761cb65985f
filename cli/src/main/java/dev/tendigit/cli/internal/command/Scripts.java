package dev.tendigit.cli.internal.command;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.io.UnreadOutput;
import dev.tendigit.cli.internal.io.WriteFailure;
import dev.tendigit.cli.internal.terminal.Screen;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.script.spi.Script;
import dev.tendigit.script.spi.host.Exit;
import java.nio.file.Path;
import java.util.List;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;

/** A script at the console: a file, a line of code, or a prompt. Each gives the exit status. */
final class Scripts {
    private static final String HELP = """
            const calc = hp29c().load("primes")
            calc.press("12 GSB 0")      presses keys, and gives the display
            calc.x, calc.registers[1]   read and write numbers; calc.state() has everything

            Tab      completes a name, such as calc.sw
            _        is the last result
            Ctrl-C   stops what is running, or drops an unfinished line
            .exit    leaves, as does Ctrl-D

            tendigit.d.ts describes all that there is.
            """;

    private final Console console;
    private final Script.Permissions permissions;

    Scripts(Console console, Script.Permissions permissions) {
        this.console = console;
        this.permissions = permissions;
    }

    int runFile(String file, List<String> args) {
        InputFile source = permissions.user().source(file);
        Path path = console.folder().resolve(source.name());
        return run(path.getFileName().toString(), source.text(), path.resolveSibling("."), args);
    }

    int runCode(String code, List<String> args) {
        return run("-e", code, console.folder(), args);
    }

    private int run(String name, String code, Path folder, List<String> args) {
        Script script = new Script(folder, args, permissions, new ScriptStreams(console));
        console.interruption().stopWith(script::interrupt);
        Thread flusher = console.keepFlushing();
        try {
            Exit exit = report(script.run(name, code));
            if (!exit.message().isEmpty() && !exit.leaves()) {
                script.settle();
            }
            return status(exit);
        } finally {
            flusher.interrupt();
        }
    }

    int prompt() {
        Script script = new Script(console.folder(), List.of(), permissions, new ScriptStreams(console));
        console.keepFlushing();
        Completer names = (reader, line, candidates) -> {
            String typed = line.word().substring(0, line.wordCursor());
            for (String way : typed.startsWith(".") ? List.of(".help", ".exit") : script.complete(typed)) {
                candidates.add(new Candidate(way, way.replaceFirst(".+[^\\w$]", ""), null, null, null, null, false));
            }
        };
        try (Screen screen = new Screen(console, "script", names)) {
            screen.onInterrupt(script::interrupt);
            console.println("Tendigit JavaScript. Try calculator(\""
                    + MachineModel.usual().id() + "\").press(\"2 sqrt\"). .help tells more, and Ctrl-D leaves.");
            String code = "";
            for (String line; (line = screen.readLine(code.isEmpty() ? "js> " : "... ", "\0")) != null; ) {
                if (line.strip().equals(".exit")) {
                    break;
                }
                if (line.strip().equals(".help")) {
                    console.print(HELP);
                    continue;
                }
                String whole = line.equals("\0") ? "" : code + line + "\n";
                code = !whole.isBlank() && script.isUnfinished(whole) ? whole : "";
                if (code.isEmpty() && !whole.isBlank()) {
                    Exit exit = report(script.answer(whole));
                    if (exit.leaves() || !script.settle()) {
                        return status(exit);
                    }
                }
            }
        }
        return Status.DONE;
    }

    private Exit report(Exit exit) {
        try {
            if (!exit.message().isEmpty()) {
                console.printError(exit.message() + "\n");
            }
        } catch (UnreadOutput | WriteFailure unheard) {
            // The status still tells of the failure.
        }
        return exit;
    }

    private static int status(Exit exit) {
        return switch (exit.cause()) {
            case DONE -> Status.DONE;
            case EXITED -> exit.code();
            case FAILED -> Status.FAILED;
            case REFUSED -> Status.BAD_INPUT;
            case LIMIT -> Status.LIMIT;
            case INTERRUPTED -> Status.INTERRUPTED;
        };
    }
}
