package dev.tendigit.core.spi.lowering;

import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.operation.Cost;
import dev.tendigit.core.spi.operation.Operation;

/**
 * What one step does where it stands, with a certain prefix pending. This is what the interpreter executes.
 *
 * @param next the address of the step after it
 * @param pending the prefix that it leaves pending
 * @param cost the operation's, with whatever this place adds to it
 * @param passesTop whether the program first passes the top of memory, which an open number may feel
 */
public record LoweredStep(Operation operation, Flow flow, int next, KeySequence pending, Cost cost, boolean passesTop) {
    /** A step with nothing special about its place. */
    public LoweredStep(Operation operation, Flow flow, int next, KeySequence pending) {
        this(operation, flow, next, pending, operation.cost(), false);
    }
}
