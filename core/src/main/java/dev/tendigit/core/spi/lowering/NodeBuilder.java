package dev.tendigit.core.spi.lowering;

import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Cost;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Lift;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Output;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Gathers lowered steps into one {@link Node}. */
final class NodeBuilder {
    private final Lowering lowering;
    private final KeySequence idle;
    private final List<Integer> steps = new ArrayList<>();
    private int ticks;

    NodeBuilder(Lowering lowering, KeySequence idle) {
        this.lowering = lowering;
        this.idle = idle;
    }

    /** The point without a pending prefix or an open number that makes no difference to its step. */
    ProgramPoint essentialOf(ProgramPoint point) {
        LoweredStep step = lowering.step(point.address(), point.prefix());
        LoweredStep alone = lowering.step(point.address(), idle);
        Operation operation = step.operation();
        boolean dependsOnPrefix =
                !operation.equals(alone.operation()) || !step.pending().equals(alone.pending());
        boolean dependsOnEntry = operation.action() instanceof EntryKey
                || (operation.action() == Control.PAUSE && operation.output() == Output.DISPLAY)
                || operation.keepsEntry()
                || operation.lift() == Lift.PROMPT;
        return new ProgramPoint(
                point.address(), dependsOnPrefix ? point.prefix() : idle, point.typing() && dependsOnEntry);
    }

    Node nodeAt(ProgramPoint point) {
        LoweredStep step = lowering.step(point.address(), point.prefix());
        Action action = step.operation().action();
        Node number = action instanceof EntryKey && action != EntryKey.CHS && !point.typing() ? number(point) : null;
        return number != null ? number : instruction(point);
    }

    private Node instruction(ProgramPoint point) {
        steps.clear();
        ticks = 0;
        LoweredStep step = take(point.address(), point.prefix());
        while (step.operation().action() == Control.PREFIX && isTaken(step) && steps.size() <= lowering.capacity()) {
            ticks += step.cost().ticks();
            step = take(step.next(), step.pending());
        }
        Operation operation = step.operation();
        if (operation.action() == EntryKey.CHS && !point.typing()) {
            operation = operation.as(Effect.NEGATE).named(operation.name());
        } else if (operation.action() == Control.PREFIX) {
            operation = operation.as(Control.PREFIX).named(step.pending().toString());
        } else if (operation.lift() == Lift.PROMPT && point.typing()) {
            operation = operation.as(operation.action()).lift(Lift.PROMPTED).named(operation.name());
        }
        boolean typing = operation.action() instanceof EntryKey || (operation.keepsEntry() && point.typing());
        ProgramPoint next = new ProgramPoint(step.next(), step.pending(), typing);
        return new Node(point, steps, operation, step.flow(), next, step.cost().plus(ticks));
    }

    /** Whether the step after this prefix means something else because of it. */
    private boolean isTaken(LoweredStep prefix) {
        return !lowering.step(prefix.next(), prefix.pending())
                .operation()
                .equals(lowering.step(prefix.next(), idle).operation());
    }

    /** Null if the number goes right round memory. */
    private @Nullable Node number(ProgramPoint point) {
        NumberEntry entry = lowering.newEntry();
        StringJoiner keys = new StringJoiner(" ");
        ProgramPoint next = point;
        LoweredStep step = lowering.step(next.address(), next.prefix());
        Operation first = step.operation();
        while (step.operation().action() instanceof EntryKey key
                && (steps.isEmpty() || (entry.isOpen() && !entry.startsAnother(key)))) {
            if (steps.size() == lowering.capacity()) {
                return null;
            }
            steps.add(lowering.stepAt(next.address()));
            keys.add(step.operation().name());
            if (step.passesTop()) {
                entry.passTop();
            }
            ticks += entry.isOpen()
                    ? step.cost().ticksWhileTyping(entry.isExponentOpen())
                    : step.cost().ticks();
            entry.type(key, step.operation().operand());
            next = new ProgramPoint(step.next(), step.pending(), entry.isOpen());
            step = lowering.step(next.address(), next.prefix());
        }
        Operation number = first.as(Effect.NUMBER)
                .operand(Operation.NO_OPERAND)
                .number(entry.value())
                .named(keys.toString());
        return new Node(point, steps, number, Flow.ON, next, Cost.ofTicks(ticks));
    }

    private LoweredStep take(int address, KeySequence prefix) {
        steps.add(lowering.stepAt(address));
        return lowering.step(address, prefix);
    }
}
