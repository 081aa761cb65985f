package dev.tendigit.workshop.sweep;

import dev.tendigit.core.InputException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * Every combination of some names' values. The last name varies fastest. Immutable.
 *
 * <pre>{@code
 * Cases.of("a", "1..100").and("b", "6,10,15")
 * }</pre>
 */
public final class Cases {
    /** The one case that has no names. */
    public static final Cases ONE = new Cases(List.of(), List.of());

    private static final String NAME = "[\\p{L}_][\\p{L}\\d_]*";

    private final List<String> names;
    private final List<Values> values;

    private Cases(List<String> names, List<Values> values) {
        this.names = names;
        this.values = values;
    }

    /** The cases of one name. See {@link #and(String, String)}. */
    public static Cases of(String name, String values) {
        return ONE.and(name, values);
    }

    /**
     * Each of these cases with each value of one more name, as {@link Values#parse} reads them.
     *
     * @throws InputException if the name is no word or is taken, or the values cannot be read
     */
    public Cases and(String name, String values) {
        return and(name, Values.parse(values));
    }

    /** The same with any values. They are gone through once for each case that there is so far. */
    public Cases and(String name, Values more) {
        if (!name.matches(NAME)) {
            throw new InputException("a name is a word such as a or rate, unlike " + InputException.quote(name));
        }
        if (names.contains(name)) {
            throw new InputException("the name " + InputException.quote(name) + " is given values twice");
        }
        return new Cases(
                Stream.concat(names.stream(), Stream.of(name)).toList(),
                Stream.concat(values.stream(), Stream.of(more)).toList());
    }

    /** The names, in order. */
    public List<String> names() {
        return names;
    }

    List<Values> values() {
        return values;
    }

    /** How many there are, or NaN if that is not known beforehand. */
    double count() {
        double count = 1;
        for (Values each : values) {
            count *= each.count().isPresent() ? (double) each.count().getAsLong() : Double.NaN;
        }
        return count;
    }

    Map<String, String> named(List<String> combination) {
        Map<String, String> named = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            named.put(names.get(i), combination.get(i));
        }
        return Collections.unmodifiableMap(named);
    }

    String describe(List<String> combination) {
        StringJoiner text = new StringJoiner(" ");
        named(combination).forEach((name, value) -> text.add(name + "=" + value));
        return text.toString();
    }
}
