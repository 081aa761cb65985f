package dev.tendigit.cli.internal.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Standard output or standard error. Once its reader has gone, as {@code head} does, what is written is dropped, so that
 * the command can still reach its verdict and write its files. Any other failure, such as a full disk, is a {@link WriteFailure}.
 */
final class StandardStream extends OutputStream {
    private final OutputStream target;
    private volatile boolean unread;
    private volatile long unreadSince;

    /** Kept, because the first to meet it may be the thread that flushes in the background. */
    private volatile @Nullable WriteFailure failure;

    StandardStream(OutputStream target) {
        this.target = target;
    }

    /** Whether a write has found that the reader is gone. */
    boolean isUnread() {
        return unread;
    }

    long nanosecondsUnread() {
        return unread ? System.nanoTime() - unreadSince : 0;
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            if (!unread && failure == null) {
                target.write(bytes, offset, length);
            }
        } catch (IOException e) {
            if (isBrokenPipe(e)) {
                unreadSince = System.nanoTime();
                unread = true;
            } else {
                failure = new WriteFailure(e);
            }
        }
        flush();
    }

    /** Nothing is buffered here, so this only reports a failure. */
    @Override
    public void flush() {
        WriteFailure failed = failure;
        if (failed != null) {
            throw failed;
        }
    }

    /** Java gives no error number, only the system's message in the user's language. A pipe of our own tells what that is. */
    private static boolean isBrokenPipe(IOException failure) {
        String message = String.valueOf(failure.getMessage());
        // A channel closes itself under a thread that has been interrupted.
        boolean interrupted = Thread.interrupted();
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
        } catch (IOException broken) {
            if (message.equals(broken.getMessage())) {
                return true;
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
        // On Windows, Java's pipes are sockets, which fail in other words.
        return message.toLowerCase(Locale.ROOT).contains("pipe");
    }
}
