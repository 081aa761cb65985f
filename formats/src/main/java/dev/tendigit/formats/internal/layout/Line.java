package dev.tendigit.formats.internal.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * A line of a page that is not blank, or a piece of one.
 *
 * @param number its line in the file
 */
record Line(int number, String text, List<Token> tokens) {
    /** No instruction is this far into a line, unless the steps are run together, and those lines are not so long. */
    private static final int MOST_TOKENS = 10_000;

    /**
     * A word.
     *
     * @param apart whether a tab or a run of spaces comes before it
     */
    record Token(String text, int line, int start, boolean apart) {
        boolean startsComment() {
            return text.startsWith(";") || text.startsWith("#") || text.startsWith("//");
        }
    }

    /** Colons and braces only separate columns, so they count as blanks. */
    static Line of(int number, String text) {
        List<Token> tokens = new ArrayList<>();
        int gap = 0;
        for (int start = 0; start < text.length() && tokens.size() < MOST_TOKENS; ) {
            char first = text.charAt(start);
            if (separates(first)) {
                gap += first == '\t' ? 2 : first == ' ' ? 1 : 0;
                start++;
                continue;
            }
            int end = start + 1;
            while (first != ';' && end < text.length() && !separates(text.charAt(end)) && text.charAt(end) != ';') {
                end++;
            }
            tokens.add(new Token(text.substring(start, end), number, start, gap > 1));
            if (tokens.get(0).startsComment()) {
                break;
            }
            gap = 0;
            start = end;
        }
        return new Line(number, text, List.copyOf(tokens));
    }

    /** A line of its own, made from tokens that may come from several. */
    static Line of(List<Token> tokens) {
        StringBuilder text = new StringBuilder();
        tokens.forEach(token -> text.append(token.apart() ? "  " : " ").append(token.text()));
        return of(tokens.get(0).line(), text.toString().strip());
    }

    private static boolean separates(char c) {
        return c == ' ' || c == '\t' || c == ':' || c == '{' || c == '}';
    }

    static String join(List<Token> tokens) {
        StringJoiner text = new StringJoiner(" ");
        for (Token token : tokens) {
            text.add(token.text());
        }
        return text.toString();
    }

    boolean isComment() {
        return tokens.get(0).startsComment();
    }

    boolean isEnd() {
        return tokens.size() <= 2
                && tokens.get(tokens.size() - 1).text().equalsIgnoreCase("END")
                && (tokens.size() == 1 || Character.isDigit(text.strip().charAt(0)));
    }

    /** The text from a token on, without a comment's marker. */
    String commentFrom(int token) {
        if (token >= tokens.size()) {
            return "";
        }
        String comment = text.substring(tokens.get(token).start());
        if (!tokens.get(token).startsComment()) {
            return comment.strip();
        }
        comment = comment.substring(comment.startsWith("//") ? 2 : 1);
        return token > 0 ? comment.strip() : comment.substring(comment.startsWith(" ") ? 1 : 0);
    }

    /** The words from a token on, up to any comment or, if {@code oneColumn}, the next column. */
    List<Token> wordsFrom(int token, boolean oneColumn) {
        int end = token;
        while (end < tokens.size()
                && !tokens.get(end).startsComment()
                && !(oneColumn && end > token && tokens.get(end).apart())) {
            end++;
        }
        return tokens.subList(token, end);
    }
}
