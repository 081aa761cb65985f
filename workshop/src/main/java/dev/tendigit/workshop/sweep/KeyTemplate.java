package dev.tendigit.workshop.sweep;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.notation.KeyWord;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Keys in which {@code {NAME}} stands for a value. */
final class KeyTemplate {
    private static final Pattern PLACEHOLDER_OR_COMMENT = Pattern.compile("\\{([^{}\\s]*)}|(?<!\\S)#.*");

    /** The text around the placeholders: one piece more than there are placeholders. */
    private final List<String> pieces = new ArrayList<>();

    /** For each placeholder, which name it has. */
    private final List<Integer> placeholders = new ArrayList<>();

    KeyTemplate(String keys, List<String> names) {
        Matcher found = PLACEHOLDER_OR_COMMENT.matcher(keys);
        int end = 0;
        while (found.find()) {
            String name = found.group(1);
            int index = name == null ? -1 : indexOf(name, names);
            if (name != null && index < 0) {
                throw new InputException(
                        "unknown name " + InputException.quote(found.group()) + " in the keys: it is given no values"
                                + (names.isEmpty() ? "" : "; there are " + String.join(", ", names)));
            }
            if (name != null) {
                pieces.add(keys.substring(end, found.start()));
                placeholders.add(index);
                end = found.end();
            }
        }
        pieces.add(keys.substring(end));
    }

    /** A table's header may write a name in another case. */
    private static int indexOf(String name, List<String> names) {
        int[] alike = IntStream.range(0, names.size())
                .filter(index -> names.get(index).equalsIgnoreCase(name))
                .toArray();
        return alike.length == 1 ? alike[0] : names.indexOf(name);
    }

    boolean uses(int name) {
        return placeholders.contains(name);
    }

    List<String> pieces() {
        return pieces;
    }

    /** Gives -1 if the name has none. */
    int firstPlaceholderOf(int name) {
        return placeholders.indexOf(name);
    }

    int nameAt(int placeholder) {
        return placeholders.get(placeholder);
    }

    /** Whether every placeholder has a blank or an end of the keys on either side. */
    boolean placeholdersAreWords() {
        return !Pattern.compile("\\S\\{}|\\{}\\S")
                .matcher(String.join("{}", pieces))
                .find();
    }

    String fill(List<String> values) {
        StringBuilder keys = new StringBuilder(pieces.get(0));
        for (int i = 0; i < placeholders.size(); i++) {
            keys.append(oneWord(values.get(placeholders.get(i)))).append(pieces.get(i + 1));
        }
        return keys.toString();
    }

    /** A value of several words, or a comment, could hide the keys after it or break the line that it is printed in. */
    private static String oneWord(String value) {
        boolean word = !value.isEmpty() && value.charAt(0) != '#' && value.charAt(0) != ':';
        for (int i = 0; word && i < value.length(); i++) {
            word = !KeyWord.isBlank(value.charAt(i)) && "[],".indexOf(value.charAt(i)) < 0;
        }
        if (!word) {
            throw new InputException("a value is one number or one key, unlike " + InputException.quote(value));
        }
        return value;
    }
}
