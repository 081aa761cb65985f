package dev.tendigit.formats.spi.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.glaforge.i18n.io.CharsetToolkit;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The one place where bytes become text: UTF-8, UTF-16 with a byte-order mark, or Windows-1252. */
public final class Text {
    public static final char BYTE_ORDER_MARK = '\ufeff';

    private static final int SAMPLE = 1 << 16;

    /** The library does not look at the end of its buffer. */
    private static final int PADDING = 8;

    private Text() {}

    /** The text of a whole file, without its byte-order mark. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, charsetOf(bytes));
        return text.indexOf(BYTE_ORDER_MARK) == 0 ? text.substring(1) : text;
    }

    /** The text of a stream, with any byte-order mark. It waits only for the first bytes, so a pipe is not held up. */
    public static Reader reader(InputStream stream) throws IOException {
        InputStream in = new BufferedInputStream(stream, SAMPLE);
        byte[] sample = new byte[SAMPLE];
        in.mark(SAMPLE);
        int length = in.read(sample);
        in.reset();
        if (length < 0) {
            return Reader.nullReader();
        }
        // The sample may end in the middle of a character.
        while (length > 2 && sample[length - 1] < 0) {
            length--;
        }
        return new InputStreamReader(in, charsetOf(Arrays.copyOf(sample, length)));
    }

    private static Charset charsetOf(byte[] bytes) {
        Charset found = new CharsetToolkit(
                        Arrays.copyOf(bytes, bytes.length + PADDING), Charset.forName("windows-1252"))
                .guessEncoding();
        // The rest of a stream that starts in ASCII need not be.
        return found.equals(StandardCharsets.US_ASCII) ? UTF_8 : found;
    }
}
