package dev.tendigit.core.spi.driver;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.core.spi.program.StepAlignment;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Where a run is to be suspended: before certain steps, once a condition comes true, and after certain changes. */
final class Breakpoints {
    final SortedMap<Integer, Predicate<Calculator>> atSteps = new TreeMap<>();

    /** The conditions that have no place, each with whether it held before the last step of this run. */
    final Map<Predicate<Calculator>, Boolean> anywhere = new LinkedHashMap<>();

    final BitSet watched = new BitSet();
    final Set<StackRegister> watchedLevels = new TreeSet<>();

    private final Machine machine;
    private final Calculator calculator;
    private final long[] before;
    private final long[] levelsBefore = new long[StackRegister.values().length];

    Breakpoints(Machine machine, Calculator calculator) {
        this.machine = machine;
        this.calculator = calculator;
        before = new long[machine.registers.storage.length];
    }

    boolean isEmpty() {
        return atSteps.isEmpty() && watched.isEmpty() && anywhere.isEmpty() && watchedLevels.isEmpty();
    }

    /** A condition that holds as a run starts has come true. */
    void startAfresh() {
        if (!anywhere.isEmpty()) {
            anywhere.replaceAll((condition, held) -> false);
        }
    }

    boolean stopsHere() {
        if (machine.singleStep) {
            return false;
        }
        for (Map.Entry<Predicate<Calculator>, Boolean> condition : anywhere.entrySet()) {
            if (!condition.getValue() && condition.getKey().test(calculator)) {
                return true;
            }
        }
        Predicate<Calculator> condition = atSteps.get(machine.nextStep());
        return condition != null && condition.test(calculator);
    }

    void noteWatched() {
        for (int n = watched.nextSetBit(0); n >= 0; n = watched.nextSetBit(n + 1)) {
            before[n] = machine.registers.storage[n];
        }
        for (StackRegister level : watchedLevels) {
            levelsBefore[level.ordinal()] = machine.stack.get(level);
        }
        for (Map.Entry<Predicate<Calculator>, Boolean> condition : anywhere.entrySet()) {
            condition.setValue(condition.getKey().test(calculator));
        }
    }

    boolean watchedHasChanged() {
        for (int n = watched.nextSetBit(0); n >= 0; n = watched.nextSetBit(n + 1)) {
            if (before[n] != machine.registers.storage[n]) {
                return true;
            }
        }
        for (StackRegister level : watchedLevels) {
            if (levelsBefore[level.ordinal()] != machine.stack.get(level)) {
                return true;
            }
        }
        return false;
    }

    /** Moves each breakpoint to where its step is now, and each watch to its name's register. Those that wait in unused memory stay where they are. */
    @SuppressWarnings("ReferenceEquality") // Memory has a new listing whenever it has changed.
    void follow(Listing earlier) {
        Listing now = machine.program.listing();
        if (earlier != now) {
            followNames(earlier.names(), now.names());
        }
        if (earlier == now || atSteps.isEmpty() || now.steps().isEmpty()) {
            return;
        }
        StepAlignment alignment = StepAlignment.byNames(earlier, now);
        Map<Integer, Predicate<Calculator>> moved = new TreeMap<>();
        atSteps.forEach((step, condition) ->
                moved.merge(step > earlier.steps().size() ? step : alignment.heirOf(step), condition, Predicate::or));
        moved.remove(machine.model.capacity() + 1);
        atSteps.clear();
        atSteps.putAll(moved);
    }

    private void followNames(Names earlier, Names now) {
        int[] registers = watched.stream().toArray();
        watched.clear();
        for (int register : registers) {
            String name = earlier.ofRegister(register);
            Integer moved = name == null ? null : now.register(name);
            watched.set(moved == null ? register : moved);
        }
    }
}
