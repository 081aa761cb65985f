package dev.tendigit.core;

/**
 * Something that was mended, assumed or left out when a program was read.
 *
 * @param line the line of the file that it concerns, from 1
 */
public record Note(String file, int line, String text) {
    /** The note as the command line prints it: {@code file:line: text}. */
    @Override
    public String toString() {
        return file + ":" + line + ": " + text;
    }
}
