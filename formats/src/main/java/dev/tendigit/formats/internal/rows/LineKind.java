package dev.tendigit.formats.internal.rows;

import dev.tendigit.formats.internal.page.PageLine;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What a line is, if it is not a row. */
public enum LineKind {
    /** Nothing, or only a rule. */
    BLANK,
    COMMENT,
    /** The names of a table's columns. */
    HEADS,
    /** The start or end of a code block or a table. */
    EDGE,
    /** {@code END}, or the heading of a card: what follows is another program. */
    END,
    PROSE,
    /** Its first column has no word of prose, so it may be a step that went wrong. */
    OTHER;

    private static final Pattern CARD = Pattern.compile(
            "(?i)\\W*+(?:\\w+\\W+){0,3}?(?:(?:card|side|program|version)\\W*(?:no\\W*)?(?:\\d|one|two|three|I{1,3}|(?-i:[AB]))\\b(?!\\.\\d)|(?:first|second|third|1st|2nd|3rd) (?:card|side)).{0,60}");

    /** A rule across the page. */
    private static final Pattern NOTHING = Pattern.compile("(?:[-=_*~+─━—] ?){3,}+");

    static LineKind of(Words words, int index) {
        PageLine line = words.lines().get(index);
        if (words.isEmpty(index)) {
            return line.kind() == PageLine.Kind.EDGE ? EDGE : line.isComment() ? COMMENT : BLANK;
        }
        int first = words.first(index);
        int end = words.lineEnd(first);
        String text = end - first > 40 || line.text().length() > 400 ? "" : words.text(first, end);
        if ((CARD.matcher(text).matches() && end - first <= 12)
                || text.matches("(?i)(?:\\d{1,3}\\W? (?:\\W )?)?\\.?END\\.?")) {
            return END;
        }
        if (words.startsComment(first) && !text.matches("# .*(?i:code|key).*")) {
            return COMMENT;
        }
        if (NOTHING.matcher(text).matches()) {
            return BLANK;
        }
        if (!text.isEmpty()
                && IntStream.range(first, end)
                        .mapToObj(words::text)
                        .allMatch(word -> Lexicon.isColumnHead(word) || word.matches("\\W+|[XYZT]"))
                && IntStream.range(first, end).mapToObj(words::text).anyMatch(Lexicon::isColumnHead)) {
            return HEADS;
        }
        if (words.startsComment(first)) {
            return COMMENT;
        }
        return line.kind() == PageLine.Kind.HEADING
                        || words.hasProse(first, words.columnEnd(first, Math.min(end, first + 40)))
                ? PROSE
                : OTHER;
    }

    /** Whether a listing goes on past such a line as if it were not there. */
    public boolean isPassedOver() {
        return this == BLANK || this == COMMENT || this == HEADS;
    }
}
