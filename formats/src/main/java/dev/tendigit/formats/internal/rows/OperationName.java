package dev.tendigit.formats.internal.rows;

import java.util.Set;
import java.util.regex.Pattern;

/**
 * Words that name an operation on some calculator.
 *
 * @param keycodes every way in which a listing may print its keycodes
 * @param lengths how many steps it takes, on each model that has it
 * @param finished false if it is only a prefix
 */
public record OperationName(
        String text, int words, Set<String> keycodes, Set<Integer> lengths, boolean finished, boolean number) {
    /** As in {@code g X < = Y ?}. */
    static final int MOST_WORDS = 6;

    private static final Pattern ALSO_A_WORD = Pattern.compile(
            "\\p{Lu}\\p{Ll}+\\p{Punct}?|.|(?i:enter|mean|pause|roll|log|sin|tan|fact|prefix|ex|pi|add|subtract|multiply|divide|space|merge),?|[Pp]rint \\w+");

    /** Whether prose could hardly hold it but to name the step. */
    public boolean isUnmistakable() {
        return !number && (!ALSO_A_WORD.matcher(text).matches() || text.matches("\\p{Lu}{2,}"));
    }
}
