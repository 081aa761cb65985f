package dev.tendigit.cli.internal.io;

import java.io.IOException;
import java.io.UncheckedIOException;

/** An output stream has failed, as on a full disk. */
public final class WriteFailure extends UncheckedIOException {
    private static final long serialVersionUID = 1;

    WriteFailure(IOException cause) {
        super(cause.getMessage(), cause);
    }
}
