package dev.tendigit.core.spi.driver;

import dev.tendigit.core.Storage;
import java.io.IOException;
import java.util.Optional;

/** The files of a copy of a calculator. Copies run side by side, and would overwrite each other's cards. */
record ReadOnlyStorage(Storage storage) implements Storage {
    @Override
    public Optional<byte[]> read(String name) throws IOException {
        return storage.read(name);
    }

    @Override
    public Optional<String> placeOf(String name) {
        return storage.placeOf(name);
    }

    @Override
    public void write(String name, byte[] contents) throws IOException {
        throw new IOException("a case may read a card, but not write one");
    }
}
