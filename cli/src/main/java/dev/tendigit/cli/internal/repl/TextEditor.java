package dev.tendigit.cli.internal.repl;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.core.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** The user's text editor. */
final class TextEditor {
    private TextEditor() {}

    /**
     * Opens the file, and waits until it is closed.
     *
     * @throws InputException if there is no editor, or it fails
     */
    static void open(Path file, Console console) {
        boolean windows = System.getProperty("os.name").startsWith("Windows");
        String editor = Stream.of(System.getenv("EDITOR"), System.getenv("VISUAL"))
                .filter(name -> name != null && !name.isBlank())
                .findFirst()
                .orElse(!console.isInteractive() ? "" : windows ? "notepad" : "vi");
        if (editor.isEmpty()) {
            throw new InputException(":edit needs an editor: set EDITOR");
        }
        // The shell splits the editor's own options. The file's name is no part of what it reads.
        ProcessBuilder command = windows
                ? new ProcessBuilder(Stream.concat(Arrays.stream(editor.split(" +", -1)), Stream.of(file.toString()))
                        .toList())
                : new ProcessBuilder("sh", "-c", editor + " \"$1\"", "sh", file.toString());
        command.directory(console.folder().toFile()).inheritIO();
        if (!console.isInputTerminal()) {
            // The rest of a pipe is for the calculator.
            command.redirectInput(ProcessBuilder.Redirect.PIPE);
        }
        console.flush();
        int status = statusOf(command);
        if (status != 0) {
            throw new InputException("the editor " + InputException.quote(editor) + " ended with status " + status
                    + ", so the program is as it was");
        }
    }

    private static int statusOf(ProcessBuilder command) {
        try {
            Process process = command.start();
            process.getOutputStream().close();
            return process.onExit().join().exitValue();
        } catch (IOException e) {
            throw new InputException("the editor cannot be started: " + e.getMessage(), e);
        }
    }
}
