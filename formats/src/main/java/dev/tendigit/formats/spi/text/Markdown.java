package dev.tendigit.formats.spi.text;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** The little of Markdown that a table of steps needs. */
public final class Markdown {
    private static final String MARKS = "\\`*_[]<>|&~";

    private static final Pattern RULE = Pattern.compile("[-:|+ ]*+");
    private static final Pattern BOLD = Pattern.compile("(?<![\\\\\\w])\\*\\*(\\S.{0,200}?)(?<!\\\\)\\*\\*(?!\\*)");

    private Markdown() {}

    /** The text with nothing in it that could be taken for markup. */
    public static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        text.chars()
                .forEach(c -> escaped.append(MARKS.indexOf(c) >= 0 ? "\\" : "").append((char) c));
        return escaped.toString();
    }

    /** Whether this is the line under a table's heads. */
    public static boolean isRule(String line) {
        return line.contains("|") && line.contains("--") && RULE.matcher(line).matches();
    }

    /** The text without code spans, bold marks and escapes. */
    public static String plain(String marked) {
        String text = BOLD.matcher(marked).replaceAll("$1");
        text = text.replaceAll("(?<!\\\\)&lt;", "<").replaceAll("(?<!\\\\)&gt;", ">");
        return text.replaceAll("\\\\(\\p{Punct})|`", "$1");
    }

    /** The cells of a table's row. */
    public static List<String> cells(String row) {
        String inner = row.strip().replaceAll("^\\||(?<!\\\\)\\|$", "");
        return Arrays.stream(inner.split("(?<!\\\\)\\|", 100))
                .map(cell -> plain(cell.strip()))
                .toList();
    }
}
