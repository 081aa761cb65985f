package dev.tendigit.cli.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Note;
import dev.tendigit.session.spi.files.LineInput;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The standard streams in UTF-8, and the working folder. Results go to one stream and everything else to the other.
 * All text leaves through here, and its control characters are made harmless on the way.
 */
public final class Console {
    private static final int FLUSH_MILLISECONDS = 50;

    private final InputStream in;
    private final LineInput lines;
    private final OutputStream raw;
    private final Writer out;
    private final OutputStream err;
    private final Path folder;
    private final Escapes escapes = new Escapes();
    private @Nullable Closed unheard;

    /** The digits of the streams that are terminals: 0, 1 and 2. */
    private final String terminals;

    /** An output stream can take no more. */
    public static final class Closed extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        Closed(IOException cause) {
            super(cause.getMessage(), cause);
        }

        /** Whether the reader has simply gone away, as {@code head} does. */
        public boolean isBrokenPipe() {
            return String.valueOf(getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
        }
    }

    public Console(InputStream in, OutputStream out, OutputStream err, Path folder, String terminals) {
        this.in = in;
        this.raw = out;
        this.out = new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 15);
        this.err = err;
        this.folder = folder;
        this.terminals = terminals;
        lines = new LineInput(in);
    }

    /** Java cannot tell which streams are terminals, so the launcher says. Without it, they all are or none is. */
    @SuppressWarnings("SystemConsoleNull")
    public static Console ofProcess() {
        String terminals = System.getProperty("tendigit.terminals");
        return new Console(
                new FileInputStream(FileDescriptor.in),
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Path.of("").toAbsolutePath(),
                terminals != null ? terminals : System.console() != null ? "012" : "");
    }

    public Path folder() {
        return folder;
    }

    public InputStream in() {
        return in;
    }

    /**
     * The next line of standard input, or null at its end. Whoever feeds it gets every answer before this waits.
     *
     * @throws InputException for a line that is too long
     */
    public @Nullable String readLine() {
        if (!lines.hasMore()) {
            flush();
        }
        try {
            return lines.next();
        } catch (IOException e) {
            throw new InputException("standard input cannot be read: " + e.getMessage(), e);
        }
    }

    /** Whether more input is at hand. */
    public boolean hasInput() {
        return lines.hasMore();
    }

    public long lineNumber() {
        return lines.number();
    }

    /** Prints one line, even if a name in it has a line break. */
    public void println(String line) {
        // A sweep prints millions, and joining the two would copy each twice.
        printVerbatim(escapes.line(line).concat("\n"));
    }

    public void print(String text) {
        printVerbatim(escapes.text(text));
    }

    /** For what is meant to work the terminal: our own drawing, and what a script prints. */
    public void printVerbatim(String text) {
        try {
            out.write(text);
        } catch (IOException e) {
            throw new Closed(e);
        }
    }

    /** A line as {@link #println} would print it. */
    public String printable(String line) {
        return escapes.line(line);
    }

    /** Writes a file's contents, which are exact unless they would be shown on a terminal. */
    public void write(byte[] bytes) {
        if (terminals.contains("1")) {
            print(new String(bytes, UTF_8));
            flush();
            return;
        }
        flush();
        try {
            raw.write(bytes);
        } catch (IOException e) {
            throw new Closed(e);
        }
    }

    void write(InputStream contents) throws IOException {
        if (terminals.contains("1")) {
            write(contents.readAllBytes());
        }
        for (byte[] piece = contents.readNBytes(1 << 16); piece.length > 0; piece = contents.readNBytes(1 << 16)) {
            write(piece);
        }
    }

    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new Closed(e);
        }
    }

    /** Keeps answers from waiting in the buffer behind a slow line, until the thread that it gives is interrupted. */
    public Thread keepFlushing() {
        Thread flusher = new Thread("flusher") {
            @Override
            public void run() {
                try {
                    while (true) {
                        Thread.sleep(FLUSH_MILLISECONDS);
                        flush();
                    }
                } catch (InterruptedException | Closed over) {
                    // The main thread finds a closed stream for itself.
                }
            }
        };
        flusher.setDaemon(true);
        flusher.start();
        return flusher;
    }

    /**
     * Writes to standard error, after any results that came before.
     *
     * @throws Closed so that a trace ends when nobody reads it
     */
    public void aside(String text) {
        asideVerbatim(escapes.text(text));
    }

    /** As {@link #printVerbatim}, to standard error. */
    public void asideVerbatim(String text) {
        try {
            flush();
        } catch (Closed alsoReportedAtTheNextResult) {
            // The message must get out all the same.
        }
        try {
            err.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new Closed(e);
        }
    }

    /** One line on standard error. The work goes on even if it cannot be written. */
    public void note(String message) {
        try {
            asideVerbatim("tendigit: " + escapes.line(message) + "\n");
        } catch (Closed closed) {
            unheard = closed.isBrokenPipe() ? closed : unheard;
        }
    }

    /** Reports bad usage or input, and gives the exit status for that. */
    public int refuse(String message) {
        note(message);
        return Status.BAD_INPUT;
    }

    public int refuse(InputException refusal) {
        for (Note fault : refusal.faults()) {
            note(fault);
        }
        return Status.BAD_INPUT;
    }

    public void note(Note note) {
        note(note.message(Flags.SYNTAX));
    }

    /** Refuses the line of input that was just read. Nothing else may be printed for it, so a closed pipe ends the work. */
    public int refuseLine(InputException refusal) {
        for (Note fault : refusal.faults()) {
            boolean placed = fault.file().isEmpty() && fault.line() > 0;
            note((placed ? "" : "line " + lineNumber() + ": ") + fault.message(Flags.SYNTAX));
        }
        if (unheard != null) {
            throw unheard;
        }
        return Status.BAD_INPUT;
    }

    /** Whether someone sits at both the keyboard and the screen. */
    public boolean isInteractive() {
        return terminals.contains("01") && !"dumb".equals(System.getenv("TERM"));
    }

    public boolean isInputTerminal() {
        return terminals.contains("0");
    }

    public boolean isOutputTerminal() {
        return terminals.contains("1");
    }

    public boolean isErrorTerminal() {
        return terminals.contains("2");
    }

    public boolean hasColour() {
        return terminals.contains("1")
                && Objects.requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty()
                && !"dumb".equals(System.getenv("TERM"));
    }

    public String paint(Style style, String text) {
        return paint(style.code, text);
    }

    /** The text with these terminal attributes, if standard output has colour. */
    public String paint(String attributes, String text) {
        return hasColour() && !text.isEmpty() ? escapes.paint(attributes, text) : text;
    }
}
