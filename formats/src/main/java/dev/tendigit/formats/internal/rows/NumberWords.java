package dev.tendigit.formats.internal.rows;

import dev.tendigit.formats.spi.file.Lookalikes;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a word as a step number or as keycodes. A scanner's letters count as the digits that they look like. */
public final class NumberWords {
    public static final int NONE = -1;

    private static final String AFTER_A_NUMBER = ".)-–,>";
    private static final Pattern JOINED_CODES = Pattern.compile("\\d\\d(?:[-,]?\\.\\d|[-,.]\\d\\d){1,2}");

    private NumberWords() {}

    /** The step number that this word may be, or {@link #NONE}. */
    public static int number(String word) {
        int length = width(word);
        if (length < 1 || length > 3) {
            return NONE;
        }
        int number = 0;
        for (int i = 0; i < length; i++) {
            int digit = digit(word.charAt(i), length > 1);
            if (digit == NONE) {
                return NONE;
            }
            number = 10 * number + digit;
        }
        return number;
    }

    /** How many digits a step number has. */
    public static int width(String word) {
        boolean marked = !word.isEmpty() && AFTER_A_NUMBER.indexOf(word.charAt(word.length() - 1)) >= 0;
        return word.length() - (marked ? 1 : 0);
    }

    /** Prose seldom pads its numbers with zeros, which is what tells a step number from one of them. */
    public static boolean isPadded(String word) {
        return number(word) != NONE && width(word) > 1 && digit(word.charAt(0), true) == 0;
    }

    /** Whether a letter stands for one of the word's digits. */
    public static boolean hasLetters(String word) {
        return word.chars().anyMatch(Character::isLetter);
    }

    /** Whether the word is one keycode, as a display shows it. */
    public static boolean isCode(String word) {
        return word.length() == 2
                && digit(word.charAt(1), false) != NONE
                && (word.charAt(0) == '.' || digit(word.charAt(0), false) != NONE);
    }

    /** The keycodes that a word may stand for, with spaces between them; or null. */
    static @Nullable String codes(String written) {
        String word = written.length() == 3 && written.endsWith(",") ? written.substring(0, 2) : written;
        if (isCode(word)) {
            return word;
        }
        if (word.isEmpty() || word.length() > 8 || (word.charAt(0) != '.' && digit(word.charAt(0), true) == NONE)) {
            return null;
        }
        if (word.length() == 1) {
            return digit(word.charAt(0), false) == NONE ? null : "0" + word;
        }
        String digits = JOINED_CODES.matcher(word).matches() ? word.replaceAll("[-,]|\\.(?=\\d\\d)", "") : word;
        StringBuilder codes = new StringBuilder();
        for (int i = 0; i < digits.length(); i++) {
            boolean point = digits.charAt(i) == '.' && i % 2 == 0;
            int digit = digit(digits.charAt(i), true);
            if (digit == NONE && !point) {
                return null;
            }
            codes.append(i > 0 && i % 2 == 0 ? " " : "").append(point ? "." : String.valueOf(digit));
        }
        return digits.length() % 2 == 0 ? codes.toString() : null;
    }

    /** Whether reading these words as keycodes takes a mend: a letter for a digit, or a lost space. */
    public static boolean areMended(String codes) {
        return hasLetters(codes) || codes.matches(".*\\d{4}.*");
    }

    private static int digit(char c, boolean mayBeLetter) {
        char digit = mayBeLetter ? Lookalikes.asDigit(c) : c;
        return digit >= '0' && digit <= '9' ? digit - '0' : NONE;
    }
}
