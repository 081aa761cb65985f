package dev.tendigit.core;

import java.util.ArrayList;
import java.util.List;

/**
 * The setting that would mend what a {@link Note} tells of, with the words around it.
 *
 * @param values those that would do, or none if they are not named
 */
public record Remedy(String before, Setting setting, List<String> values, String after) {
    /** A setting between two pieces of a sentence. */
    public static Remedy of(String before, Setting setting, String after, String... values) {
        return new Remedy(before, setting, List.of(values), after);
    }

    String text(Setting.Syntax syntax) {
        List<String> ways = new ArrayList<>();
        for (String value : values.isEmpty() ? List.of("") : values) {
            ways.add(syntax.write(setting, value));
        }
        return before + String.join(" or ", ways) + after;
    }
}
