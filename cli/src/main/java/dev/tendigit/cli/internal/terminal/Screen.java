package dev.tendigit.cli.internal.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.core.InputException;
import dev.tendigit.session.spi.files.HistoryFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jline.reader.Completer;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/** A terminal that is drawn a page at a time, with a line editor below the page. */
public final class Screen implements AutoCloseable {
    private static final int USUAL_WIDTH = 80;

    private final Console console;
    private final Terminal terminal;
    private final LineReader reader;

    /** A screen whose history is kept under this name, if it has one. */
    public Screen(Console console, @Nullable String history, @Nullable Completer completer) {
        this.console = console;
        try {
            // Probing the terminal for its grapheme handling would put stray text on those that do not answer.
            terminal = TerminalBuilder.builder()
                    .system(true)
                    .dumb(true)
                    .encoding(UTF_8)
                    .graphemeCluster(false)
                    .build();
        } catch (IOException e) {
            throw new InputException("the terminal cannot be used: " + e.getMessage(), e);
        }
        DefaultParser words = new DefaultParser().escapeChars(null).quoteChars(new char[0]);
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(words)
                .completer(completer)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.INSERT_TAB, false)
                .build();
        if (history != null) {
            HistoryFile.prepare(history, System.getenv())
                    .ifPresent(file -> reader.setVariable(LineReader.HISTORY_FILE, file));
        }
    }

    public Terminal terminal() {
        return terminal;
    }

    /** Replaces what is on the screen. Lines are cut at its edge. */
    public void draw(List<String> page) {
        int width = terminal.getColumns() > 0 ? terminal.getColumns() : USUAL_WIDTH;
        StringBuilder text = new StringBuilder("\033[H");
        for (String row : page) {
            String line = console.printable(row);
            AttributedString styled = AttributedString.fromAnsi(line);
            text.append("\033[2K")
                    .append(
                            styled.columnLength() <= width
                                    ? line
                                    : styled.columnSubSequence(0, width).toAnsi())
                    .append("\r\n");
        }
        console.printVerbatim(text + "\033[J");
        console.flush();
    }

    /** The next line, or null at the end of input. Ctrl-C gives the fallback. */
    public @Nullable String readLine(String prompt, @Nullable String whenInterrupted) {
        console.flush();
        try {
            return reader.readLine(prompt);
        } catch (UserInterruptException e) {
            return whenInterrupted;
        } catch (EndOfFileException e) {
            return null;
        }
    }

    /** What Ctrl-C does while no line is being edited. */
    public void onInterrupt(Runnable action) {
        terminal.handle(Terminal.Signal.INT, signal -> action.run());
    }

    /** The text with blanks after it to fill so many columns, not counting its colours. */
    public static String filled(String text, int columns) {
        return text + " ".repeat(Math.max(0, columns - columnsOf(text)));
    }

    /** How wide the text is, not counting its colours. */
    public static int columnsOf(String text) {
        return AttributedString.fromAnsi(text).columnLength();
    }

    @Override
    public void close() {
        console.flush();
        try {
            terminal.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
