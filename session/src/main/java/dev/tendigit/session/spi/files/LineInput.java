package dev.tendigit.session.spi.files;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.notation.Keystrokes;
import dev.tendigit.formats.spi.file.Encodings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lines of a stream as they arrive, in constant memory, in any encoding and with any line ending that files may have. */
public final class LineInput {
    private final InputStream in;
    private final byte[] buffer = new byte[1 << 16];
    private int position;
    private int limit;
    private byte[] line = new byte[256];
    private @Nullable Charset wide;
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
        return limit - position > (afterReturn ? 2 : 0);
    }

    /**
     * The next line, or null at the end.
     *
     * @throws InputException as soon as a line passes 1 MiB; the next call goes on after that line
     */
    public @Nullable String next() throws IOException {
        if (number == 0 && fill(1) && (buffer[0] == '\n' || buffer[0] == '\r' || fill(2))) {
            wide = limit < 2 ? null : Encodings.utf16(buffer[0] & 0xff, buffer[1] & 0xff);
        }
        int width = wide == null ? 1 : 2;
        int length = 0;
        while (fill(width)) {
            int unit = wide == null ? buffer[position] : wideUnit();
            position += width;
            boolean secondHalf = afterReturn && unit == '\n';
            afterReturn = unit == '\r';
            if (unit == '\n' || unit == '\r') {
                if (!secondHalf && !inLongLine) {
                    return decode(length);
                }
                inLongLine = false;
            } else if (!inLongLine) {
                append(length, width);
                length += width;
            }
        }
        return length == 0 ? null : decode(length);
    }

    private int wideUnit() {
        int low = StandardCharsets.UTF_16LE.equals(wide) ? 0 : 1;
        return (buffer[position + low] & 0xff) | (buffer[position + 1 - low] & 0xff) << 8;
    }

    private void append(int length, int width) {
        if (length == width * Keystrokes.LONGEST_LINE) {
            inLongLine = true;
            throw Keystrokes.tooLong(++number);
        }
        line = length == line.length ? Arrays.copyOf(line, 2 * length) : line;
        line[length] = buffer[position - width];
        line[length + width - 1] = buffer[position - 1];
    }

    private String decode(int length) {
        String text = wide == null ? Encodings.decodeNarrow(line, length) : new String(line, 0, length, wide);
        return number++ == 0 && text.startsWith("\ufeff") ? text.substring(1) : text;
    }

    /** Waits until so many bytes are at hand. False at the end of the stream. */
    private boolean fill(int count) throws IOException {
        while (limit - position < count) {
            System.arraycopy(buffer, position, buffer, 0, limit - position);
            limit -= position;
            position = 0;
            int read = in.read(buffer, limit, buffer.length - limit);
            if (read < 0) {
                return false;
            }
            limit += read;
        }
        return true;
    }
}
