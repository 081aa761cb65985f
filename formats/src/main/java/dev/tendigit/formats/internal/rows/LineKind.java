package dev.tendigit.formats.internal.rows;

import dev.tendigit.formats.internal.page.PageLine;
import java.util.regex.Pattern;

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
    /** An entry of a register table or a stack legend. It has no words. */
    LEGEND,
    /** Its first column has no word of prose, so it may be a step that went wrong. */
    OTHER;

    /** "Card 2", "Side B" or "The second card". */
    private static final Pattern CARD = Pattern.compile(
            "(?i)\\W*+(?:\\w+\\W+){0,3}?(?:(?:card|side|program|version)\\W*(?:no\\W*)?(?:\\d|one|two|three|I{1,3}|(?-i:[AB]))\\b(?!\\.\\d)|(?:first|second|third|1st|2nd|3rd) (?:card|side)).{0,60}");

    /** A rule across the page. */
    private static final Pattern NOTHING = Pattern.compile("(?:[-=_*~+─━—] ?){3,}+");

    static LineKind of(Words words, int index) {
        PageLine line = words.lineAt(index);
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
        if (words.startsComment(first)) {
            return text.matches("# .*(?i:code|key).*") && areHeads(words, first, end) ? HEADS : COMMENT;
        }
        if (NOTHING.matcher(text).matches()) {
            return BLANK;
        }
        if (!text.isEmpty() && areHeads(words, first, end)) {
            return HEADS;
        }
        return line.kind() == PageLine.Kind.HEADING
                        || words.hasProse(first, words.columnEnd(first, Math.min(end, first + 40)))
                ? PROSE
                : OTHER;
    }

    /** As in "LINE CODE KEYS X Y". */
    private static boolean areHeads(Words words, int from, int end) {
        return Words.find(
                                from,
                                end,
                                at -> !Lexicon.isColumnHead(words.text(at))
                                        && !words.text(at).matches("\\W+|[XYZT]"))
                        < 0
                && Words.find(from, end, at -> Lexicon.isColumnHead(words.text(at))) >= 0;
    }

    /** Whether a listing goes on past such a line as if it were not there. */
    public boolean isPassedOver() {
        return this == BLANK || this == COMMENT || this == HEADS;
    }
}
