package dev.tendigit.workshop.sweep;

import dev.tendigit.core.InputException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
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
    public static final Cases ONE = new Cases(new Rows.Listed(List.of(), List.of(List.of())), List.of(), List.of());

    private static final String NAME = "[\\p{L}_][\\p{L}\\d_]*";

    private final Rows rows;

    /** Those of the rows, and then one for each of the values. */
    private final List<String> names;

    private final List<Values> values;

    private Cases(Rows rows, List<String> names, List<Values> values) {
        this.rows = rows;
        this.names = names;
        this.values = values;
    }

    /** The cases of one name. See {@link #and(String, String)}. */
    public static Cases of(String name, String values) {
        return ONE.and(name, values);
    }

    /**
     * A case for each row, which has a value for each name. The keys need not use every name.
     *
     * @throws InputException if a row has more or fewer values
     */
    public static Cases ofRows(List<String> names, List<List<String>> rows) {
        if (rows.stream().anyMatch(row -> row.size() != names.size())) {
            throw new InputException("each row needs one value for each of " + String.join(", ", names));
        }
        return of(new Rows.Listed(
                List.copyOf(names), rows.stream().map(List::copyOf).toList()));
    }

    /**
     * A case for each row of a table whose header gives the names, as a spreadsheet saves it. Lines whose {@linkplain
     * Values#count count} is not known are read once, as they are needed.
     *
     * @param file what messages call the table
     * @throws InputException if it has no header
     */
    public static Cases ofTable(String file, Values lines) {
        return of(new Spreadsheet(file, lines));
    }

    private static Cases of(Rows rows) {
        return new Cases(rows, rows.names(), List.of());
    }

    static boolean isName(String name) {
        return name.matches(NAME);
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
        if (!isName(name)) {
            throw new InputException("a name is a word such as a or rate, unlike " + InputException.quote(name));
        }
        if (names.contains(name)) {
            throw new InputException("the name " + InputException.quote(name) + " is given values twice");
        }
        return new Cases(
                rows,
                Stream.concat(names.stream(), Stream.of(name)).toList(),
                Stream.concat(values.stream(), Stream.of(more)).toList());
    }

    /** The names, in order. */
    public List<String> names() {
        return names;
    }

    Rows rows() {
        return rows;
    }

    /** Those of the names after the rows'. */
    List<Values> values() {
        return values;
    }

    /** How many there are, or NaN if that is not known beforehand. */
    double count() {
        OptionalLong rowCount = rows.count();
        double count = rowCount.isPresent() ? (double) rowCount.getAsLong() : Double.NaN;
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
