package dev.tendigit.workshop.sweep;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Goes through every combination of a row and the other names' values. The last name varies fastest. */
final class Combinations {
    private final Rows table;
    private final Iterator<List<String>> rows;
    private final List<Values> valuesOfNames;
    private final List<Iterator<String>> positions = new ArrayList<>();
    private final String[] current;
    private boolean started;

    /** Takes the names that the keys use. */
    Combinations(Cases cases, IntPredicate used) {
        table = cases.rows();
        rows = table.iterator(used);
        List<Values> valuesOfNames = cases.values();
        this.valuesOfNames = new ArrayList<>(valuesOfNames);
        for (int name = 1; name < valuesOfNames.size(); name++) {
            this.valuesOfNames.set(name, listed(valuesOfNames.get(name)));
        }
        current = new String[cases.names().size()];
    }

    /** A short range that is repeated is listed once, since the same strings are quicker to look up. */
    private static Values listed(Values range) {
        if (range.count().orElse(Long.MAX_VALUE) > CaseRunner.REMEMBERED) {
            return range;
        }
        List<String> values = new ArrayList<>();
        range.forEach(values::add);
        return Values.of(values);
    }

    /** The next combination, or null after the last. */
    @Nullable
    List<String> next() {
        int name = started ? advance() : -1;
        started = true;
        if (name < 0) {
            if (!rows.hasNext()) {
                return null;
            }
            List<String> row = rows.next();
            Arrays.setAll(current, column -> column < row.size() ? row.get(column) : "");
            name = 0;
        }
        for (; name < valuesOfNames.size(); name++) {
            Iterator<String> position = valuesOfNames.get(name).iterator();
            if (!position.hasNext()) {
                return null;
            }
            positions.add(position);
            set(name, position.next());
        }
        return List.of(current);
    }

    private void set(int name, String value) {
        current[current.length - valuesOfNames.size() + name] = value;
    }

    /** Advances the last name that has values left. Gives the first name that must start again, or -1 at the end of a row. */
    private int advance() {
        for (int name = positions.size() - 1; name >= 0; name--) {
            if (positions.get(name).hasNext()) {
                set(name, positions.get(name).next());
                return name + 1;
            }
            positions.remove(name);
        }
        return -1;
    }

    /** Whether {@link #next} may have to wait for a value. */
    boolean mayWait() {
        for (int name = positions.size() - 1; name >= 0; name--) {
            if (valuesOfNames.get(name).mayWait()) {
                return true;
            }
            if (positions.get(name).hasNext()) {
                return false;
            }
        }
        return table.mayWait();
    }
}
