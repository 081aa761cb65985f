package dev.tendigit.core.internal.fast;

import dev.tendigit.core.spi.operation.Comparison;
import dev.tendigit.core.spi.operation.Function;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.SharedFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a program does from one address, with stack lift in one state. It has up to four stages, in the order in which
 * programs tend to use them: load a number, operate, store X, test. All that can be known before the run is resolved:
 * typed numbers, whether the stack lifts, and the labels and jumps on the way.
 */
final class Shortcut {
    /** A stage that this shortcut does not have. */
    static final int NONE = -1;

    /** Loads, besides a register's number. */
    static final int INDIRECT = -2;

    static final int NUMBER = -3;

    // Operations. They are plain constants because a switch on an enum costs two more loads a step.
    static final int LEAVE = 0;
    static final int ENTER = 1;
    static final int EXCHANGE = 2;
    static final int ROLL_DOWN = 3;
    static final int ROLL_UP = 4;
    static final int NEGATE = 5;
    static final int ABSOLUTE = 6;
    static final int STORE_SUM = 7;
    static final int STORE_RESULT = 8;
    static final int ADD = 9;
    static final int MULTIPLY = 10;
    static final int DROP = 11;
    static final int SQUARE = 12;
    static final int REPLACE_X = 13;
    static final int FRACTION_PART = 14;
    static final int COUNT = 15;
    static final int LAST_X = 16;

    final int address;
    final boolean liftEnabled;

    /** What the real machine spends on it, as {@link #cost} packs it. */
    long cost;

    int load = NONE;

    /** The index register of an indirect load or store, and the registers that it may name. */
    int index;

    Places indexed = Places.NONE;

    long number;

    /** Whether the load, or LAST X, lifts the stack. */
    boolean lifts;

    /** What is left after the load, for when the operation turns out not to be ordinary; and the cost until there. */
    Shortcut afterLoad = this;

    long loadCost;

    int operation = NONE;
    int register;
    boolean subtracts;
    Function function = SharedFunction.NONE;

    int store = NONE;

    @Nullable
    Comparison test;

    long skipCost;
    Shortcut skip = this;
    Shortcut next = this;

    Shortcut(int address, boolean liftEnabled) {
        this.address = address;
        this.liftEnabled = liftEnabled;
    }

    /** Steps in the high half and ticks in the low, so that one addition counts both, and one comparison bounds the steps. */
    static long cost(int steps, int ticks) {
        return (long) steps << Integer.SIZE | ticks;
    }
}
