package dev.tendigit.session.spi.files;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.notation.Keystrokes;
import dev.tendigit.formats.spi.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Lines of a stream as they arrive, in constant memory, with any line ending that files may have. */
public final class LineInput {
    private final InputStream in;
    private final char[] buffer = new char[1 << 16];
    private @Nullable Reader reader;
    private int position;
    private int limit;
    private long number;
    private boolean afterReturn;
    private boolean inLongLine;

    public LineInput(InputStream in) {
        this.in = in;
    }

    /** The number of the line that {@link #next} last gave or refused. */
    public long number() {
        return number;
    }

    /** Whether more input is at hand, so that {@link #next} will not have to wait. */
    public boolean hasMore() {
        return limit - position > (afterReturn ? 1 : 0);
    }

    /**
     * The next line, or null at the end.
     *
     * @throws InputException as soon as a line passes 1 MiB; the next call goes on after that line
     */
    public @Nullable String next() throws IOException {
        StringBuilder line = new StringBuilder();
        while (position < limit || fill()) {
            char c = buffer[position++];
            boolean secondHalf = afterReturn && c == '\n';
            afterReturn = c == '\r';
            if (c == '\n' || c == '\r') {
                if (!secondHalf && !inLongLine) {
                    return counted(line);
                }
                inLongLine = false;
            } else if (!inLongLine && line.append(c).length() > Keystrokes.LONGEST_LINE) {
                inLongLine = true;
                throw Keystrokes.tooLong(++number);
            }
        }
        return line.isEmpty() ? null : counted(line);
    }

    private String counted(StringBuilder line) {
        return line.substring(number++ == 0 && !line.isEmpty() && line.charAt(0) == Text.BYTE_ORDER_MARK ? 1 : 0);
    }

    /** Waits for more text. False at the end of the stream. */
    private boolean fill() throws IOException {
        reader = reader == null ? Text.reader(in) : reader;
        position = 0;
        limit = Math.max(0, reader.read(buffer));
        return limit > 0;
    }
}
