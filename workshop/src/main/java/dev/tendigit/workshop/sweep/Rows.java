package dev.tendigit.workshop.sweep;

import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.IntPredicate;

/** Values of several names that belong together, a row for each case. */
interface Rows {
    List<String> names();

    /** The rows, of which the keys use these columns. The others may hold anything. */
    Iterator<List<String>> iterator(IntPredicate used);

    /** How many there are, if that is known beforehand. */
    OptionalLong count();

    /** Whether the next row may have to be waited for. */
    default boolean mayWait() {
        return false;
    }

    record Listed(List<String> names, List<List<String>> rows) implements Rows {
        @Override
        public Iterator<List<String>> iterator(IntPredicate used) {
            return rows.iterator();
        }

        @Override
        public OptionalLong count() {
            return OptionalLong.of(rows.size());
        }
    }
}
