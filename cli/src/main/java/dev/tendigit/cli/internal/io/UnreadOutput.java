package dev.tendigit.cli.internal.io;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Stops a command whose output nobody reads. */
public final class UnreadOutput extends UncheckedIOException {
    private static final long serialVersionUID = 1;
    private final int status;

    UnreadOutput(int status) {
        super(new IOException("nobody reads the output"));
        this.status = status;
    }

    /** {@link Status#DONE} if all that is left undone is to print what nobody would read. */
    public int status() {
        return status;
    }
}
