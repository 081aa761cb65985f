package dev.tendigit.session.spi.files;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A file that keeps up with a {@link Spool}. It is written whole once, and after that only added to. */
public final class AppendedFile {
    private final Disk disk;
    private final String name;
    private final Spool text;
    private long written;

    public AppendedFile(Disk disk, String name, Spool text) {
        this.disk = disk;
        this.name = name;
        this.text = text;
    }

    /** Brings the file up to date, and then commits the other changes. */
    public void update(FileChanges changes) {
        try {
            Path file = disk.resolve(name);
            boolean stream = name.equals("-") || (Files.exists(file) && !Files.isRegularFile(file));
            if (written > 0 && !stream && file.toFile().length() == written) {
                append(file);
            } else {
                // A file that somebody has removed or changed is written afresh.
                changes.add(name, text.from(stream ? written : 0));
            }
            changes.commit();
            written = text.size();
        } catch (IOException e) {
            throw Disk.refusal(name, Disk.unwritable(e));
        }
    }

    private void append(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.APPEND)) {
            try {
                text.from(written).transferTo(Channels.newOutputStream(channel));
            } catch (IOException e) {
                channel.truncate(written);
                throw e;
            }
        }
    }
}
