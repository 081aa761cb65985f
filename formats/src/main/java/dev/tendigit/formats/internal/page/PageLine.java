package dev.tendigit.formats.internal.page;

import org.jspecify.annotations.Nullable;

/**
 * A line of a page, without markup. A tab stands between the cells of a table.
 *
 * @param number its line in the file, which several lines of an HTML page may share
 * @param comment what is known to be comment, and so is never searched for steps; or null
 */
public record PageLine(int number, String text, @Nullable String comment, Kind kind) {
    /** What the markup made of it. */
    public enum Kind {
        TEXT,
        HEADING,
        /** The start or end of a code block or a table. It has no text. */
        EDGE
    }

    public static PageLine of(int number, String text) {
        return new PageLine(number, text, null, Kind.TEXT);
    }

    static PageLine edge(int number) {
        return new PageLine(number, "", null, Kind.EDGE);
    }

    public PageLine with(String changed) {
        return new PageLine(number, changed, comment, kind);
    }

    /** Whether all of it is marked as a comment. */
    public boolean isComment() {
        String start = text.stripLeading();
        return start.isEmpty() ? comment != null : startsComment(start);
    }

    public static boolean startsComment(String text) {
        return text.startsWith(";") || text.startsWith("#") || text.startsWith("//");
    }
}
