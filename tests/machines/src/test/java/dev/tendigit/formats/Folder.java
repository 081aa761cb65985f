package dev.tendigit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.loader.Loader;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A storage in memory. */
public final class Folder implements Storage {
    private final Map<String, byte[]> files = new HashMap<>();

    public Folder with(String name, String text) {
        return with(name, text.getBytes(UTF_8));
    }

    public Folder with(String name, byte[] contents) {
        files.put(name, contents);
        return this;
    }

    @Override
    public Optional<byte[]> read(String name) {
        return Optional.ofNullable(files.get(name));
    }

    @Override
    public void write(String name, byte[] contents) {
        files.put(name, contents);
    }

    /** Loads a file without being told its model. */
    public Listing load(String name) {
        return new Loader(this).load(name, ReadOptions.NONE);
    }
}
