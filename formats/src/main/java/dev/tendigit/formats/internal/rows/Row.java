package dev.tendigit.formats.internal.rows;

import static java.util.Objects.requireNonNullElse;

import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * The words of a page that stand for one operation.
 *
 * @param from the index of its first word
 * @param end the index after its last word, where any comment starts
 * @param stepNumber its step number as written, or the empty string
 * @param codes its keycodes as written, or the empty string
 * @param keys its name as written, or the empty string
 */
public record Row(int from, int end, String stepNumber, String codes, String keys, Evidence evidence) {
    private static final Pattern LABEL = Pattern.compile("(?i)(?:[fg] |\\*)?LBL.*");

    /** How surely the words are a step. */
    public enum Evidence {
        /** Keycodes and a name say the same. */
        AGREED,
        /** A name, or keycodes, with nothing to check it by. */
        SINGLE,
        /** A name with prose right after it. */
        LOOSE,
        /** Keycodes and a name that say different things. */
        DISAGREED,
        /** It stands where a row belongs, and lacks a column or has one that means nothing. */
        DAMAGED
    }

    /** Its step number, or {@link NumberWords#NONE}. */
    public int number() {
        return NumberWords.number(stepNumber);
    }

    public boolean isLabel() {
        return LABEL.matcher(keys).matches();
    }

    public boolean spansLines(Words words) {
        return words.line(from) != words.line(end - 1);
    }

    /** Whether prose could hardly hold its name but to name the step. */
    public boolean isUnmistakable(Lexicon lexicon) {
        OperationName name = lexicon.name(keys);
        return name != null && name.isUnmistakable();
    }

    /** Whether its name is a number that might as well be a step number or a keycode. */
    boolean isLongNumber() {
        return keys.length() > 1 && NumberWords.number(keys) != NumberWords.NONE && !NumberWords.hasLetters(keys);
    }

    /** Whether a later row's number is padded as this one's is. */
    public boolean isNumberedLike(Row later) {
        int widening = NumberWords.width(later.stepNumber) - NumberWords.width(stepNumber);
        return widening == 0 || (widening > 0 && !NumberWords.isPadded(later.stepNumber));
    }

    /** Its keycodes as a display would show them. */
    public String keycodes() {
        StringJoiner shown = new StringJoiner(" ");
        for (String word : codes.split(" ", -1)) {
            shown.add(requireNonNullElse(NumberWords.codes(word), word));
        }
        return shown.toString();
    }

    /** Whether keycodes bear it out. {@code 02 2} might as well be step 2. */
    public boolean isProven() {
        return evidence == Evidence.AGREED && !keys.chars().allMatch(Character::isDigit);
    }

    /** Whether this step number may come next: a row of several steps counts as one, or as each of them. */
    public boolean isFollowedBy(int next, Lexicon lexicon) {
        OperationName name = next > number() + 1 ? lexicon.name(keys) : null;
        return next == number() + 1 || (name != null && name.lengths().contains(next - number()));
    }
}
