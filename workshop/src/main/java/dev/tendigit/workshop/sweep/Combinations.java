package dev.tendigit.workshop.sweep;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts through every combination of values, with the last wheel turning fastest. */
final class Combinations {
    private final List<Values> wheels;
    private final List<Iterator<String>> positions = new ArrayList<>();
    private final String[] shown;
    private boolean started;

    Combinations(List<Values> wheels) {
        this.wheels = new ArrayList<>(wheels);
        for (int wheel = 1; wheel < wheels.size(); wheel++) {
            this.wheels.set(wheel, writtenOut(wheels.get(wheel)));
        }
        shown = new String[wheels.size()];
    }

    /** A short wheel that comes round again and again gives the same strings, which are quicker to look up. */
    private static Values writtenOut(Values wheel) {
        if (wheel.count().orElse(Long.MAX_VALUE) > CaseRunner.REMEMBERED) {
            return wheel;
        }
        List<String> values = new ArrayList<>();
        wheel.forEach(values::add);
        return Values.of(values);
    }

    /** The next combination, or null after the last. */
    @Nullable
    List<String> next() {
        int wheel = started ? turn() : 0;
        started = true;
        for (; wheel >= 0 && wheel < shown.length; wheel++) {
            Iterator<String> position = wheels.get(wheel).iterator();
            if (!position.hasNext()) {
                positions.clear();
                return null;
            }
            positions.add(position);
            shown[wheel] = position.next();
        }
        return wheel < 0 ? null : List.of(shown);
    }

    /** Turns the last wheel that has not come round. Gives the first that must start again, or -1 if all have. */
    private int turn() {
        for (int wheel = positions.size() - 1; wheel >= 0; wheel--) {
            if (positions.get(wheel).hasNext()) {
                shown[wheel] = positions.get(wheel).next();
                return wheel + 1;
            }
            positions.remove(wheel);
        }
        return -1;
    }

    /** Whether {@link #next} may have to wait for a value. */
    boolean mayWait() {
        for (int wheel = positions.size() - 1; wheel >= 0; wheel--) {
            if (wheels.get(wheel).mayWait()) {
                return true;
            }
            if (positions.get(wheel).hasNext()) {
                return false;
            }
        }
        return false;
    }
}
