package dev.tendigit.core.spi.machine;

import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.SharedFunction;

/**
 * One or more steps, worked out ahead of a run for the fast loop. Positions are the model's own.
 *
 * @param command what the steps do; for a typed {@code number}, its first key
 * @param next where the program goes on
 * @param skip where it goes on after a test that fails, which takes {@code skipTicks} more
 */
public record Decoded(Command command, long number, int steps, int ticks, int next, int skip, int skipTicks) {
    /** Steps that type a whole number. The step at {@code next} must end entry without noticing that it does. */
    public static Decoded number(Command first, long value, int steps, int ticks, int next) {
        return new Decoded(first, value, steps, ticks, next, next, 0);
    }

    /** A jump whose target is known, with the lift that the model gives its command. */
    public static Decoded jump(Command command, int steps, int ticks, int target) {
        Command nothing = new Command(
                command.name(),
                command.keys(),
                Operation.NOTHING,
                Command.NO_OPERAND,
                SharedFunction.NONE,
                command.lift(),
                ticks);
        return new Decoded(nothing, Packed.ZERO, steps, ticks, target, target, 0);
    }
}
