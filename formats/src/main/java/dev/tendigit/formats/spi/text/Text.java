package dev.tendigit.formats.spi.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import org.mozilla.universalchardet.UniversalDetector;

/** The one place where bytes become text. */
public final class Text {
    public static final char BYTE_ORDER_MARK = '\ufeff';

    private static final int SAMPLE = 1 << 16;

    private Text() {}

    /** The text of a whole file, without its byte-order mark. */
    public static String decode(byte[] bytes) {
        String text = new String(bytes, charsetOf(bytes, bytes.length, true));
        return text.indexOf(BYTE_ORDER_MARK) == 0 ? text.substring(1) : text;
    }

    /** The text of a stream, with any byte-order mark. It waits only for the first bytes, so a pipe is not held up. */
    public static Reader reader(InputStream stream) throws IOException {
        InputStream in = new BufferedInputStream(stream, SAMPLE);
        byte[] sample = new byte[SAMPLE];
        in.mark(SAMPLE);
        int length = in.read(sample);
        in.reset();
        return length < 0 ? Reader.nullReader() : new InputStreamReader(in, charsetOf(sample, length, false));
    }

    private static Charset charsetOf(byte[] bytes, int length, boolean whole) {
        // The detector takes valid UTF-8 for Thai if its only sign beyond ASCII is ÷, as in many listings.
        if (isValid(UTF_8, bytes, length, whole)) {
            return UTF_8;
        }
        try {
            String name = UniversalDetector.detectCharset(new ByteArrayInputStream(bytes, 0, length));
            // It also takes the no-break spaces of Windows-1252 for halves of Chinese characters.
            boolean fits = name != null
                    && Charset.isSupported(name)
                    && (name.startsWith("UTF") || isValid(Charset.forName(name), bytes, length, whole));
            return Charset.forName(fits ? name : "windows-1252");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isValid(Charset charset, byte[] bytes, int length, boolean whole) {
        return !charset.newDecoder()
                .decode(ByteBuffer.wrap(bytes, 0, length), CharBuffer.allocate(length), whole)
                .isError();
    }
}
