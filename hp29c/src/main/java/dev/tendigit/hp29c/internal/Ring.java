package dev.tendigit.hp29c.internal;

import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.lowering.CallStack;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.LoweredStep;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Cost;
import dev.tendigit.core.spi.operation.Operation;
import java.util.ArrayList;
import java.util.List;

/**
 * Program memory is a ring: after step 98 comes step 01. Every instruction is one step, and an address is the program
 * counter itself, with 00 for the top.
 */
final class Ring extends Lowering {
    static final int STEPS = 98;
    static final int TOP = 0;

    private static final int FURTHEST_BACK = 99;
    private static final int LABELS = 10;
    private static final int TICKS_TO_PASS_STEP = 13;
    private static final int TICKS_TO_PASS_UNUSED = 5;

    /** A GTO i or GSB i that counts back needs 85 ms in all, and no search. */
    private static final int TICKS_TO_COUNT_BACK = 85 * Cost.TICKS_PER_MILLISECOND;

    Ring(int[] codes) {
        super(codes, InstructionTable.KEYBOARD);
    }

    static int after(int step) {
        return step % STEPS + 1;
    }

    static int before(int step, int places) {
        return Math.floorMod(step - 1 - places, STEPS) + 1;
    }

    @Override
    protected LoweredStep lower(int address, KeySequence prefix) {
        int step = stepAt(address);
        return new LoweredStep(operation(step), flow(operation(step), step), next(step), prefix);
    }

    /** As {@link #after}, in a ring that may be longer than the machine's. */
    private int next(int step) {
        return step % capacity() + 1;
    }

    /** Where an operation leads from this step. */
    Flow flow(Operation operation, int step) {
        Action action = operation.action();
        if (action == Control.GO_TO || action == Control.GO_SUB) {
            boolean call = action == Control.GO_SUB;
            return operation.isIndirect() ? computed(operation, step, call) : search(operation.label(), step, call);
        }
        if (action == Control.RETURN) {
            return new Flow.Return(ReturnStack.RULES);
        }
        return operation.isTest() ? new Flow.Skip(next(next(step)), 0) : action == Control.STOP ? Flow.STOP : Flow.ON;
    }

    /** A negative number in register 0 counts steps back, and any other names a label. */
    private Flow computed(Operation operation, int step, boolean call) {
        List<Flow> choices = new ArrayList<>();
        for (int places = FURTHEST_BACK; places > 0; places--) {
            choices.add(new Flow.Jump(
                    before(step, places), TICKS_TO_COUNT_BACK - operation.cost().ticks(), call));
        }
        for (int label = 0; label < LABELS; label++) {
            choices.add(search(Integer.toString(label), step, call));
        }
        return new Flow.Computed(-FURTHEST_BACK, choices);
    }

    /** The search looks at the step {@code from} and then forward. */
    private Flow search(String label, int from, boolean call) {
        int ticks = 0;
        for (int i = 0, step = from; i < capacity(); i++, step = next(step)) {
            Operation passed = operation(step);
            if (passed.action() == Control.LABEL && passed.label().equals(label)) {
                return new Flow.Jump(step, ticks, call);
            }
            ticks += passed.action() == Control.STOP ? TICKS_TO_PASS_UNUSED : TICKS_TO_PASS_STEP;
        }
        return new Flow.Lost(label, Flow.FAIL);
    }

    private Operation operation(int step) {
        return InstructionTable.operation(code(step));
    }

    @Override
    public List<Label> labels() {
        List<Label> labels = new ArrayList<>();
        for (int step = 1; step <= capacity(); step++) {
            if (operation(step).action() == Control.LABEL) {
                labels.add(new Label(operation(step).label(), step, step));
            }
        }
        return labels;
    }

    @Override
    protected NumberEntry newEntry() {
        return new Entry();
    }

    @Override
    public int top() {
        return TOP;
    }

    @Override
    public CallStack calls() {
        return ReturnStack.RULES;
    }
}
