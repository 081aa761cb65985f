package dev.tendigit.session.spi.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A file's new contents, made ready so that nothing has changed yet, and little can still go wrong. */
public interface PendingWrite extends Closeable {
    /** Contents for a stream or a device, which cannot be taken back once they are sent. */
    static PendingWrite forStream(InputStream contents, OutputStream out) {
        return new PendingWrite() {
            @Override
            public void send() throws IOException {
                contents.transferTo(out);
            }

            @Override
            public void close() throws IOException {
                out.close();
            }
        };
    }

    /** Does what may well fail. It comes before any file of the same {@link FileChanges} is replaced. */
    default void send() throws IOException {}

    default void replace() throws IOException {}
}
