package dev.tendigit.core.spi.driver;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.spi.machine.Machine;
import java.util.BitSet;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Where a run is to be suspended: before certain steps, and after changes to certain registers. */
final class Breakpoints {
    final SortedMap<Integer, Predicate<Calculator>> conditions = new TreeMap<>();
    final BitSet watched = new BitSet();

    private final Machine machine;
    private final Calculator calculator;
    private final long[] before;

    Breakpoints(Machine machine, Calculator calculator) {
        this.machine = machine;
        this.calculator = calculator;
        before = new long[machine.registers.storage.length];
    }

    boolean isEmpty() {
        return conditions.isEmpty() && watched.isEmpty();
    }

    boolean stopsHere() {
        Predicate<Calculator> condition = machine.singleStep ? null : conditions.get(machine.nextStep());
        return condition != null && condition.test(calculator);
    }

    void noteWatched() {
        for (int n = watched.nextSetBit(0); n >= 0; n = watched.nextSetBit(n + 1)) {
            before[n] = machine.registers.storage[n];
        }
    }

    boolean watchedHasChanged() {
        for (int n = watched.nextSetBit(0); n >= 0; n = watched.nextSetBit(n + 1)) {
            if (before[n] != machine.registers.storage[n]) {
                return true;
            }
        }
        return false;
    }
}
