package dev.tendigit.hp65.internal;

import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.lowering.CallStack;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.LoweredStep;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Cost;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import java.util.ArrayList;
import java.util.List;

/**
 * A program is a recording of keys, and its steps go through the keyboard's own prefix logic. An address is one more
 * than the machine's pointer. So the address after step 100 is the top-of-memory marker, which counts as a step in a skip.
 */
final class Hp65Lowering extends Lowering {
    static final int TOP = 1;
    static final int MARKER = StepCodes.STEPS + 1;
    static final int NOT_FOUND = 0;

    private static final int LBL = StepCodes.of("LBL");

    Hp65Lowering(int[] codes) {
        super(codes, Hp65Instructions.KEYBOARD);
    }

    /** A test that fails skips two steps, whatever they hold. */
    int skipFrom(int address) {
        return (address + 1) % (capacity() + 1) + 1;
    }

    @Override
    protected LoweredStep lower(int address, KeySequence prefix) {
        int step = stepAt(address);
        KeySequence pending = Hp65Instructions.KEYBOARD.idle();
        Command command = Hp65Instructions.merged(code(step));
        if (command == null) {
            KeySequence gathered = prefix.then(StepCodes.keys(code(step)).get(0));
            command = gathered.command();
            pending = command == null ? gathered : pending;
        } else if (leavesPrefixPending(command.action())) {
            pending = prefix;
        }
        Operation operation = command == null ? Hp65Instructions.PREFIX : command.operation();
        boolean passesTop = address > capacity();
        Cost cost = operation.cost().plus(passesTop ? ExtraTimes.MARKER : 0);
        return new LoweredStep(operation, flow(operation, step + 1), step + 1, pending, cost, passesTop);
    }

    private static boolean leavesPrefixPending(Action merged) {
        return merged instanceof Conditional
                || merged == Effect.EXCHANGE
                || merged == Effect.ROLL_DOWN
                || merged == Effect.ROLL_UP;
    }

    private Flow flow(Operation operation, int next) {
        Action action = operation.action();
        if (action == Control.GO_TO || action == Control.GO_SUB) {
            boolean call = action == Control.GO_SUB;
            int target = search(operation.label(), next);
            Flow instead = new Flow.Return(call ? ReturnPoint.Way.PASS_OVER : ReturnPoint.Way.GIVE_UP);
            return target == NOT_FOUND ? new Flow.Lost(operation.label(), instead) : new Flow.Jump(target, 0, call);
        }
        if (action == Control.RETURN) {
            return new Flow.Return(ReturnPoint.Way.RTN);
        }
        return operation.isTest()
                ? new Flow.Skip(skipFrom(next), ExtraTimes.SKIP)
                : action == Control.STOP ? Flow.STOP : Flow.ON;
    }

    /** The address after the first such name that follows a LBL, from this address on and round; or {@link #NOT_FOUND}. */
    int search(String label, int from) {
        int name = StepCodes.of(label);
        for (int i = 0; i < capacity(); i++) {
            int step = (from - 1 + i) % capacity() + 1;
            if (code(step) == name && followsLbl(step)) {
                return step + 1;
            }
        }
        return NOT_FOUND;
    }

    private boolean followsLbl(int step) {
        return step > 1 && code(step - 1) == LBL;
    }

    @Override
    public List<Label> labels() {
        List<Label> labels = new ArrayList<>();
        for (int step = 1; step <= capacity(); step++) {
            String name = Key.names(StepCodes.keys(code(step)));
            if (followsLbl(step) && Hp65Instructions.LABELS.contains(name)) {
                labels.add(new Label(name, step - 1, step + 1));
            }
        }
        return labels;
    }

    @Override
    protected NumberEntry newEntry() {
        return new Hp65Entry();
    }

    @Override
    public int top() {
        return TOP;
    }

    @Override
    public CallStack calls() {
        return ReturnPoint.RULES;
    }
}
