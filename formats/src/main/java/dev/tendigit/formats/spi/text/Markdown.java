package dev.tendigit.formats.spi.text;

import java.util.Arrays;
import java.util.List;

/** The little of Markdown that a table of steps needs. */
public final class Markdown {
    private static final String MARKS = "\\`*_[]<>|&~";

    private Markdown() {}

    /** The text with nothing in it that could be taken for markup. */
    public static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        text.chars()
                .forEach(c -> escaped.append(MARKS.indexOf(c) >= 0 ? "\\" : "").append((char) c));
        return escaped.toString();
    }

    /** The text of a cell, without code spans, bold marks and escapes. */
    public static String plain(String cell) {
        String text = cell.strip();
        if (text.length() > 4 && text.startsWith("**") && text.endsWith("**")) {
            text = text.substring(2, text.length() - 2);
        }
        text = text.replaceAll("(?<!\\\\)&lt;", "<").replaceAll("(?<!\\\\)&gt;", ">");
        return text.replaceAll("\\\\(\\p{Punct})|`", "$1");
    }

    /** The cells of a table's row. */
    public static List<String> cells(String row) {
        String inner = row.strip().replaceAll("^\\||(?<!\\\\)\\|$", "");
        return Arrays.stream(inner.split("(?<!\\\\)\\|", 100))
                .map(Markdown::plain)
                .toList();
    }
}
