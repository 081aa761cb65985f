package dev.tendigit.cli.internal.io;

import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.session.spi.files.Disk;
import dev.tendigit.session.spi.files.PendingWrite;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** The user's files, named from the working folder. {@code -} is standard input, or standard output. */
public final class UserFiles extends Disk {
    private final Console console;

    public UserFiles(Console console) {
        super(console.folder());
        this.console = console;
    }

    @Override
    public InputStream open(String name) throws IOException {
        if (!name.equals("-")) {
            return super.open(name);
        }
        return new FilterInputStream(console.in()) {
            @Override
            public void close() {}
        };
    }

    @Override
    protected PendingWrite draft(String name, InputStream contents) throws IOException {
        if (!name.equals("-")) {
            return super.draft(name, contents);
        }
        return new PendingWrite() {
            @Override
            public void send() throws IOException {
                console.write(contents);
            }

            @Override
            public void close() {}
        };
    }

    @Override
    public InputFile source(String name) {
        return new InputFile(name.equals("-") ? "stdin" : name, existing(name));
    }

    @Override
    public List<String> find(String path, String pattern) {
        return path.equals("-") ? List.of(path) : super.find(path, pattern);
    }
}
