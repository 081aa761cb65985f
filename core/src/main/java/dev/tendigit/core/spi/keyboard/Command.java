package dev.tendigit.core.spi.keyboard;

import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Function;
import dev.tendigit.core.spi.operation.Lift;
import java.util.List;

/**
 * What a finished sequence of keys asks of the machine: one row of a model's instruction table.
 *
 * @param operand a register, label, digit or mode, as the action requires
 * @param lift what becomes of stack lift once the command is carried out
 * @param time what the real machine needs for it as a program step, in ticks
 */
public record Command(String name, List<Key> keys, Action action, int operand, Function function, Lift lift, int time) {
    public static final int NO_OPERAND = -1;

    /** The operand that register 0 supplies. */
    public static final int INDIRECT = -2;
}
