package dev.tendigit.session.spi.files;

import dev.tendigit.core.InputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The files that one command writes. None is replaced until all are ready, and closing drops what is not committed. */
public final class FileChanges implements AutoCloseable {
    private final Disk disk;
    private final List<Map.Entry<String, PendingWrite>> drafts = new ArrayList<>();

    public FileChanges(Disk disk) {
        this.disk = disk;
    }

    public void add(String name, InputStream contents) {
        try {
            drafts.add(Map.entry(name, disk.draft(name, contents)));
        } catch (IOException e) {
            throw refusal(name, e);
        }
    }

    public void addAll(Map<String, byte[]> files) {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            add(file.getKey(), new ByteArrayInputStream(file.getValue()));
        }
    }

    public void commit() {
        String name = "";
        try {
            for (Map.Entry<String, PendingWrite> draft : drafts) {
                name = draft.getKey();
                draft.getValue().send();
            }
            for (Map.Entry<String, PendingWrite> draft : drafts) {
                name = draft.getKey();
                draft.getValue().replace();
            }
        } catch (IOException e) {
            throw refusal(name, e);
        }
    }

    private static InputException refusal(String name, IOException e) {
        return Disk.refusal(name, Disk.unwritable(e));
    }

    @Override
    public void close() {
        for (Map.Entry<String, PendingWrite> draft : drafts) {
            try {
                draft.getValue().close();
            } catch (IOException leftBehind) {
                // The next save in that folder sweeps it up.
            }
        }
    }
}
