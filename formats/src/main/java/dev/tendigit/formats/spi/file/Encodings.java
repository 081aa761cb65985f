package dev.tendigit.formats.spi.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Tells how text was saved: UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252. */
public final class Encodings {
    private Encodings() {}

    /** The byte order if text that starts with these two bytes is UTF-16, or else null. */
    public static @Nullable Charset utf16(int first, int second) {
        if ((first == 0xff && second == 0xfe) || (first > 0 && second == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        return (first == 0xfe && second == 0xff) || (first == 0 && second > 0) ? StandardCharsets.UTF_16BE : null;
    }

    public static String decode(byte[] bytes) {
        Charset wide = bytes.length < 2 ? null : utf16(bytes[0] & 0xff, bytes[1] & 0xff);
        String text = wide == null ? decodeNarrow(bytes, bytes.length) : new String(bytes, wide);
        return text.startsWith("\ufeff") ? text.substring(1) : text;
    }

    /** Decodes as UTF-8, unless the bytes cannot be that. */
    public static String decodeNarrow(byte[] bytes, int length) {
        String text = new String(bytes, 0, length, UTF_8);
        if (text.indexOf('\ufffd') >= 0) {
            try {
                UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes, 0, length));
            } catch (CharacterCodingException e) {
                return new String(bytes, 0, length, Charset.forName("windows-1252"));
            }
        }
        return text;
    }
}
