package dev.tendigit.cli.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Note;
import dev.tendigit.core.Setting;
import dev.tendigit.session.spi.files.LineInput;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The standard streams in UTF-8, and the working folder. Results go to one stream and everything else to the other.
 * All text leaves through here, and its control characters are made harmless on the way.
 *
 * <p>A command goes on when the reader of a stream has gone, so that its verdict and its files are the same whoever
 * listens. Only one that seems to print without end is stopped, by {@link UnreadOutput}.
 */
public final class Console {
    private static final int FLUSH_MILLISECONDS = 50;
    private static final long MOST_UNREAD_LINES = 250_000;

    /** A refusal is slow to word, and the first has already settled the exit status. */
    private static final long LINES_A_REFUSAL = 250;

    /** Long enough for a short command to reach its verdict. */
    private static final long NANOSECONDS_TO_END_EARLY = 1_000_000_000;

    private final Interruption interruption = new Interruption();
    private final InputStream in;
    private final LineInput lines;
    private final StandardStream stdout;
    private final Writer out;
    private final StandardStream stderr;
    private final Path folder;
    private final Escapes escapes = new Escapes();
    private volatile boolean endsEarly;
    private long unreadLines;

    /** The digits of the streams that are terminals: 0, 1 and 2. */
    private final String terminals;

    public Console(InputStream in, OutputStream out, OutputStream err, Path folder, String terminals) {
        this.in = interruption.ending(in);
        stdout = new StandardStream(out);
        this.out = new BufferedWriter(new OutputStreamWriter(stdout, UTF_8), 1 << 15);
        stderr = new StandardStream(err);
        this.folder = folder;
        this.terminals = terminals;
        lines = new LineInput(this.in);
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

    public Interruption interruption() {
        return interruption;
    }

    /** For a command that has no file to write: it is stopped soon after its reader has gone. */
    public void endEarlyWhenUnread() {
        endsEarly = true;
    }

    /** Whether the reader of standard output is known to have gone. */
    public boolean isUnread() {
        return stdout.isUnread();
    }

    /** Whether to write to the stream. If not, the line counts towards stopping the command. */
    private boolean hasReader(StandardStream stream) {
        if (!stream.isUnread()) {
            return true;
        }
        if (++unreadLines > MOST_UNREAD_LINES || (endsEarly && stream.nanosecondsUnread() > NANOSECONDS_TO_END_EARLY)) {
            throw new UnreadOutput(endsEarly && stream == stdout ? Status.DONE : Status.UNREAD);
        }
        return false;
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
            if (endsEarly && isUnread() && !lines.hasMore() && in.available() == 0) {
                throw new UnreadOutput(Status.DONE);
            }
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
            if (hasReader(stdout)) {
                out.write(text);
            }
        } catch (IOException e) {
            throw new WriteFailure(e);
        }
    }

    /** A line as {@link #println} would print it. */
    public String printable(String line) {
        return escapes.line(line);
    }

    /** Writes a file's contents, which are exact unless they would be shown on a terminal. */
    public void write(byte[] bytes) {
        if (isOutputTerminal()) {
            print(new String(bytes, UTF_8));
            flush();
            return;
        }
        flush();
        stdout.write(bytes);
    }

    void write(InputStream contents) throws IOException {
        if (isOutputTerminal()) {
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
            throw new WriteFailure(e);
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
                } catch (InterruptedException | WriteFailure over) {
                    // The command's own next flush reports the failure.
                }
            }
        };
        flusher.setDaemon(true);
        flusher.start();
        return flusher;
    }

    /** Writes to standard error, after any results that came before. */
    public void printError(String text) {
        printErrorVerbatim(escapes.text(text));
    }

    /** As {@link #printVerbatim}, to standard error. */
    public void printErrorVerbatim(String text) {
        if (hasReader(stderr)) {
            writeError(text);
        }
    }

    private void writeError(String text) {
        try {
            flush();
        } catch (WriteFailure alsoReportedAtTheNextFlush) {
            // The message must get out all the same.
        }
        stderr.write(text.getBytes(UTF_8));
    }

    /** One line on standard error. The work goes on even if it cannot be written. */
    public void note(String message) {
        try {
            writeError("tendigit: " + escapes.line(message) + "\n");
        } catch (WriteFailure nowhereToReportIt) {
            // The exit status still tells of a refusal.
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

    /** Refuses the line of input that was just read. Endless bad input counts as endless output. */
    public int refuseLine(InputException refusal) {
        return refuseLine(refusal, Flags.SYNTAX);
    }

    public int refuseLine(InputException refusal, Setting.Syntax syntax) {
        unreadLines += stderr.isUnread() ? LINES_A_REFUSAL : 0;
        for (Note fault : hasReader(stderr) ? refusal.faults() : List.<Note>of()) {
            boolean placed = fault.file().isEmpty() && fault.line() > 0;
            note((placed ? "" : "line " + lineNumber() + ": ") + fault.message(syntax));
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
        return isOutputTerminal()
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
