package dev.tendigit.core;

/**
 * The place in the user's input that a {@link Note} is about.
 *
 * @param file the empty string for keys, which are in no file
 * @param line from 1, or 0 if there is none
 * @param column from 1, or 0 if there is none
 */
public record Location(String file, long line, int column) {
    /** No place in particular. */
    public static final Location NOWHERE = new Location("", 0, 0);

    /** A file as a whole. */
    public static Location of(String file) {
        return of(file, 0);
    }

    /** A line of a file. */
    public static Location of(String file, long line) {
        return new Location(file, line, 0);
    }

    /** A place among lines of keys. */
    public static Location inKeys(long line, int column) {
        return new Location("", line, column);
    }

    /** As a message starts: {@code file:3}, {@code line 3, column 7}, or the empty string. */
    @Override
    public String toString() {
        if (line == 0) {
            return file;
        }
        return !file.isEmpty()
                ? file + ":" + line
                : column == 0 ? "line " + line : "line " + line + ", column " + column;
    }
}
