package dev.tendigit.core.spi.notation;

import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.operation.Control;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A word of the keystroke notation.
 *
 * @param column where it starts in its line, from 1
 * @param end the index in its line just after it
 * @param keys what it stands for, or null if it is no key, number or legend
 */
public record KeyWord(
        String text, int column, int end, @Nullable List<Key> keys) {
    /** What follows the x of {@code x # 0} and {@code x # y}, where {@code #} is how a typewriter wrote ≠. */
    public static final String UNEQUAL = "#[ \\t]*+[0yY]\\??(?![^\\s\\]])";

    private static final Pattern UNEQUAL_SIGN = Pattern.compile(UNEQUAL);

    static String text(List<KeyWord> words) {
        StringJoiner text = new StringJoiner(" ");
        for (KeyWord word : words) {
            text.add(word.text());
        }
        return text.toString();
    }

    /** Whether this is {@code GSB name} for a label that the machine cannot call. Its keys only go there. */
    public boolean isCallByJump(Keyboard keyboard) {
        Command command = keys != null && text.regionMatches(true, 0, "GSB", 0, 3) ? keyboard.command(keys) : null;
        return command != null && command.action() == Control.GO_TO;
    }

    /** Whether this names a switch or the card reader. */
    boolean isSwitch() {
        return text.startsWith(":");
    }

    /** Splits at blanks and brackets, up to any comment. The word after {@code :card} is a file name, which may be quoted. */
    static List<KeyWord> split(String line, Vocabulary vocabulary) {
        List<KeyWord> words = new ArrayList<>();
        boolean fileName = false;
        int start = 0;
        while (start < line.length()) {
            char first = line.charAt(start);
            if (isBlank(first) || (!fileName && isBracket(first))) {
                start++;
                continue;
            }
            if (first == '#' && !isUnequalSign(line, start, words)) {
                break;
            }
            int close = fileName && (first == '"' || first == '\'') ? line.indexOf(first, start + 1) : -1;
            int end = close >= 0 ? close + 1 : endOfWord(line, start, fileName);
            String text = close >= 0 ? line.substring(start + 1, close) : line.substring(start, end);
            if (!fileName && text.length() > 1 && text.endsWith(",")) {
                text = text.substring(0, text.length() - 1);
            }
            words.add(new KeyWord(text, start + 1, end, fileName || first == ':' ? null : vocabulary.keysOf(text)));
            fileName = !fileName && text.equalsIgnoreCase(":card");
            start = end;
        }
        return words;
    }

    private static boolean isUnequalSign(String line, int at, List<KeyWord> before) {
        return !before.isEmpty()
                && before.get(before.size() - 1).text().equalsIgnoreCase("x")
                && UNEQUAL_SIGN.matcher(line).region(at, line.length()).lookingAt();
    }

    private static int endOfWord(String line, int start, boolean fileName) {
        int end = start;
        while (end < line.length() && !isBlank(line.charAt(end)) && (fileName || !isBracket(line.charAt(end)))) {
            end++;
        }
        return end;
    }

    private static boolean isBracket(char c) {
        return c == '[' || c == ']';
    }

    /** Text copied from a page has no-break and zero-width spaces, and joined files have byte-order marks inside. */
    public static boolean isBlank(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == '\u200b' || c == '\ufeff';
    }
}
