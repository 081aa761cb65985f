package dev.tendigit.core.internal.fast;

import dev.tendigit.core.internal.operation.Comparison;
import dev.tendigit.core.internal.operation.Function;
import dev.tendigit.core.internal.operation.SharedFunction;

/**
 * What a program does from one position with stack lift in one state. Everything that can be known before the run is
 * resolved: typed numbers, whether the stack lifts, and any labels and jumps on the way to the operation.
 */
final class Shortcut {
    // Plain constants: a switch on an enum costs two more loads a step.
    static final int LEAVE = 0;
    static final int ENTER = 1;
    static final int EXCHANGE = 2;
    static final int ROLL_DOWN = 3;
    static final int ROLL_UP = 4;
    static final int NEGATE = 5;
    static final int NUMBER = 6;
    static final int LAST_X = 7;
    static final int RECALL = 8;
    static final int STORE = 9;
    static final int STORE_SUM = 10;
    static final int STORE_RESULT = 11;
    static final int ADD = 12;
    static final int ADD_NUMBER = 13;
    static final int MULTIPLY = 14;
    static final int SQUARE = 15;
    static final int FRACTION_PART = 16;
    static final int REPLACE_X = 17;
    static final int DROP = 18;
    static final int COMPARE = 19;
    static final int COUNT = 20;

    final int position;
    final boolean liftEnabled;

    int kind = LEAVE;

    /** Whether the operation itself lifts the stack. */
    boolean lifts;

    int register;
    long number;

    /** Whether a sum takes its second operand negated. */
    boolean subtracts;

    Function function = SharedFunction.NONE;
    Comparison comparison = Comparison.X_IS_ZERO;
    int steps;
    int ticks;
    int skipTicks;
    Shortcut next = this;
    Shortcut skip = this;

    Shortcut(int position, boolean liftEnabled) {
        this.position = position;
        this.liftEnabled = liftEnabled;
    }
}
