package dev.tendigit.core.spi.driver;

import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.notation.KeyAction;
import dev.tendigit.core.spi.operation.Cost;
import org.jspecify.annotations.Nullable;

/** The key that goes down during one run, if any does. It is held until the machine notices it. */
final class HeldKey {
    private final Machine machine;
    private final long firstStep;

    /** The machine's totals at which the key goes down. */
    private long steps = Long.MAX_VALUE;

    private long ticks = Long.MAX_VALUE;

    HeldKey(Machine machine, KeyAction.@Nullable After after) {
        this.machine = machine;
        firstStep = machine.steps;
        if (after != null && after.inSteps()) {
            steps = machine.steps + after.amount();
        } else if (after != null) {
            ticks = machine.ticks + after.amount();
        }
    }

    void pressNow() {
        steps = firstStep;
    }

    /** The machine looks only at the end of a step, so the first is always executed. */
    boolean isDown() {
        return machine.steps > firstStep && (machine.steps >= steps || machine.ticks >= ticks);
    }

    /** How many steps can be executed without a look at the keyboard, at the least. */
    long stepsBeforeDown() {
        return Math.max(0, Math.min(steps - machine.steps, (ticks - machine.ticks) / Cost.MOST_TICKS));
    }
}
