package dev.tendigit.core;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/** The files that a host lets a calculator use, for programs and cards alike. */
public interface Storage {
    /** The storage of a calculator that was given none. */
    Storage NONE = new Storage() {
        @Override
        public Optional<byte[]> read(String name) throws IOException {
            throw refusal();
        }

        @Override
        public void write(String name, byte[] contents) throws IOException {
            throw refusal();
        }

        private IOException refusal() {
            return new IOException("this calculator was given no Storage, so it has no files but the bundled programs");
        }
    };

    /** The most that a program or state file may hold, in bytes. */
    int LARGEST_FILE = 16 << 20;

    /**
     * The contents of a file, or nothing if there is no such file. It is enough to return one byte more than
     * {@link #LARGEST_FILE} of a larger one.
     *
     * @throws IOException with the cause, worded for the user, if the file may not or cannot be read
     */
    Optional<byte[]> read(String name) throws IOException;

    /**
     * Creates or replaces a file, whole or not at all.
     *
     * @throws IOException with the cause, worded for the user, if the file may not or cannot be written
     */
    void write(String name, byte[] contents) throws IOException;

    /**
     * Writes several files, such as the cards of one line of keys. A storage that can should write all or none.
     *
     * @throws InputException naming the file that cannot be written
     */
    default void writeAll(Map<String, byte[]> files) {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            try {
                write(file.getKey(), file.getValue());
            } catch (IOException e) {
                throw new InputException(file.getKey() + ": " + e.getMessage(), e);
            }
        }
    }

    /** Where a name leads, for the message that no file is there; or nothing, if that is plain from the name. */
    default Optional<String> placeOf(String name) {
        return Optional.empty();
    }

    /**
     * Something that is equal for all the names of one file, such as its real path.
     *
     * @throws IOException with the cause, worded for the user, if the name leads nowhere
     */
    default Object identify(String name) throws IOException {
        return name;
    }
}
