package dev.tendigit.formats.spi.file;

import java.util.ArrayList;
import java.util.List;

/** The letters and digits that a scanner takes for one another. */
public final class Lookalikes {
    private static final String LETTERS = "OoIlSBZ";
    private static final String DIGITS = "0011582";

    private Lookalikes() {}

    /** The digit that a character looks like, or else the character. */
    public static char asDigit(char c) {
        int letter = LETTERS.indexOf(c);
        return letter < 0 ? c : DIGITS.charAt(letter);
    }

    /** The texts that a scanner may have read as this name, by taking one letter for a digit or the reverse. */
    public static List<String> misreadAs(String name) {
        List<String> texts = new ArrayList<>();
        for (int i = 0; i < name.length(); i++) {
            for (int k = 0; k < DIGITS.length(); k++) {
                char letter = LETTERS.charAt(k);
                if (name.charAt(i) == letter || name.charAt(i) == DIGITS.charAt(k)) {
                    texts.add(name.substring(0, i)
                            + (name.charAt(i) == letter ? DIGITS.charAt(k) : letter)
                            + name.substring(i + 1));
                }
            }
        }
        return texts;
    }
}
