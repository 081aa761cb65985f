package dev.tendigit.core.spi.driver;

import dev.tendigit.core.Storage;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A storage that holds back what is written until the work is known to be sound. Meanwhile it can be read back. */
public final class DeferredWrites implements Storage {
    private final Storage storage;
    private final Map<Object, Map.Entry<String, byte[]>> held = new LinkedHashMap<>();

    public DeferredWrites(Storage storage) {
        this.storage = storage;
    }

    @Override
    public Optional<byte[]> read(String name) throws IOException {
        Map.Entry<String, byte[]> file = held.isEmpty() ? null : held.get(identify(name));
        return file != null ? Optional.of(file.getValue()) : storage.read(name);
    }

    @Override
    public Optional<String> placeOf(String name) {
        return storage.placeOf(name);
    }

    @Override
    public void write(String name, byte[] contents) throws IOException {
        held.put(identify(name), Map.entry(name, contents));
    }

    @Override
    public Object identify(String name) throws IOException {
        return storage.identify(name);
    }

    /** What is waiting to be written, by name. */
    public Map<String, byte[]> files() {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (Map.Entry<String, byte[]> file : held.values()) {
            files.put(file.getKey(), file.getValue());
        }
        return files;
    }

    void commit() {
        if (!held.isEmpty()) {
            storage.writeAll(files());
        }
    }
}
