package dev.tendigit.workshop.sweep;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Goes through every combination of the names' values. The last name varies fastest. */
final class Combinations {
    private final List<Values> valuesOfNames;
    private final List<Iterator<String>> positions = new ArrayList<>();
    private final String[] current;
    private boolean started;

    Combinations(List<Values> valuesOfNames) {
        this.valuesOfNames = new ArrayList<>(valuesOfNames);
        for (int name = 1; name < valuesOfNames.size(); name++) {
            this.valuesOfNames.set(name, listed(valuesOfNames.get(name)));
        }
        current = new String[valuesOfNames.size()];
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
        int name = started ? advance() : 0;
        started = true;
        for (; name >= 0 && name < current.length; name++) {
            Iterator<String> position = valuesOfNames.get(name).iterator();
            if (!position.hasNext()) {
                positions.clear();
                return null;
            }
            positions.add(position);
            current[name] = position.next();
        }
        return name < 0 ? null : List.of(current);
    }

    /** Advances the last name that has values left. Gives the first name that must start again, or -1 at the end. */
    private int advance() {
        for (int name = positions.size() - 1; name >= 0; name--) {
            if (positions.get(name).hasNext()) {
                current[name] = positions.get(name).next();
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
        return false;
    }
}
