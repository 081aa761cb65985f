package dev.tendigit.session.spi.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Text that only grows. All but its end is kept in a temporary file, so memory does not grow with it. */
public final class Spool implements AutoCloseable {
    private static final int MOST_IN_MEMORY = 1 << 16;

    private final ByteArrayOutputStream tail = new ByteArrayOutputStream();
    private @Nullable FileChannel file;
    private long spooled;

    /** Why the text is lost. Only somebody who asks for it needs to hear. */
    private @Nullable IOException failure;

    public void append(String text) {
        tail.writeBytes(text.getBytes(UTF_8));
        if (tail.size() < MOST_IN_MEMORY) {
            return;
        }
        try {
            if (failure == null) {
                if (file == null) {
                    file = FileChannel.open(
                            Files.createTempFile("tendigit", ".spool"),
                            StandardOpenOption.READ,
                            StandardOpenOption.WRITE,
                            StandardOpenOption.DELETE_ON_CLOSE);
                }
                tail.writeTo(Channels.newOutputStream(file.position(spooled)));
            }
        } catch (IOException e) {
            failure = e;
        }
        spooled += tail.size();
        tail.reset();
    }

    /** In bytes. */
    public long size() {
        return spooled + tail.size();
    }

    /** The text from this byte on, in UTF-8. It is to be read before any more is appended, and not closed. */
    public InputStream from(long start) throws IOException {
        int skipped = (int) Math.max(0, start - spooled);
        InputStream end = new ByteArrayInputStream(tail.toByteArray(), skipped, tail.size() - skipped);
        if (start >= spooled) {
            return end;
        }
        if (failure != null) {
            throw new IOException("the temporary folder could not hold the keys so far", failure);
        }
        return new SequenceInputStream(
                new FilterInputStream(
                        Channels.newInputStream(requireNonNull(file).position(start))) {
                    @Override
                    public void close() {}
                },
                end);
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException nothingIsLost) {
            // Nobody can ask for the text any more.
        }
    }
}
