package dev.tendigit.core.spi.operation;

import dev.tendigit.core.StackRegister;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the stack moves. Each row names where X, Y, Z, T and LAST X get their contents from; L is LAST X, and a star is
 * a number that the operation supplies.
 */
@SuppressWarnings("ImmutableEnumChecker") // A row never changes.
public enum StackMove {
    NONE("X Y Z T L"),
    LIFT("X X Y Z L"),
    PUSH("* X Y Z L"),
    OVERWRITE("* Y Z T L"),
    PUSH_LAST_X("L X Y Z L"),
    OVERWRITE_WITH_LAST_X("L Y Z T L"),
    EXCHANGE("Y X Z T L"),
    ROLL_DOWN("Y Z T X L"),
    ROLL_UP("T X Y Z L"),
    CLEAR("* * * * L"),
    RESULT("* Y Z T X"),
    DROP("* Z T T X"),
    TWO_RESULTS("* * Z T X");

    private static final List<StackRegister> LEVELS = List.of(StackRegister.values());

    private final int[] sources = new int[StackRegister.values().length];

    StackMove(String row) {
        for (int level = 0; level < sources.length; level++) {
            sources[level] = "XYZTL".indexOf(row.charAt(2 * level));
        }
    }

    /** The level whose old contents this one gets, or null if it gets a new number. */
    public @Nullable StackRegister source(StackRegister level) {
        int source = sources[level.ordinal()];
        return source < 0 ? null : LEVELS.get(source);
    }

    /** The levels that get a new number. */
    public Places fresh() {
        Places fresh = Places.NONE;
        for (StackRegister level : LEVELS) {
            fresh = source(level) == null ? fresh.and(Places.of(level)) : fresh;
        }
        return fresh;
    }

    /** The levels that do not simply keep their contents. */
    public Places changed() {
        Places changed = Places.NONE;
        for (StackRegister level : LEVELS) {
            changed = source(level) == level ? changed : changed.and(Places.of(level));
        }
        return changed;
    }

    /** Where the contents of these places were before the move. */
    public Places before(Places after) {
        Places before = after.without(Places.STACK).without(Places.LAST_X);
        for (StackRegister level : LEVELS) {
            StackRegister source = source(level);
            if (source != null && after.has(Places.of(level))) {
                before = before.and(Places.of(source));
            }
        }
        return before;
    }

    /** Where the contents of these places are after the move. */
    public Places after(Places before) {
        Places after = before.without(Places.STACK).without(Places.LAST_X);
        for (StackRegister level : LEVELS) {
            StackRegister source = source(level);
            if (source != null && before.has(Places.of(source))) {
                after = after.and(Places.of(level));
            }
        }
        return after;
    }
}
