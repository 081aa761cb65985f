package dev.tendigit.core.spi.ring;

import dev.tendigit.core.spi.keyboard.InstructionSet;
import dev.tendigit.core.spi.keyboard.KeySequence;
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
 * Program memory as a ring: after the last step comes step 1. Every instruction is one step, and an address is the program
 * counter itself, with 0 for the top.
 */
public abstract class RingLowering extends Lowering {
    public static final int TOP = 0;

    private static final int MICROS_PER_TICK = 1000 / Cost.TICKS_PER_MILLISECOND;

    private final InstructionSet instructions;
    private final IndirectJumps indirect;

    /**
     * Where the index register can send a GTO or GSB.
     *
     * @param labels the labels that the numbers from 0 on name
     * @param furthestBack how many steps a negative number may count back
     * @param ringSize the steps of the real machine, round which it counts
     * @param millisToCountBack the whole time of a jump that counts back, which needs no search
     */
    public record IndirectJumps(List<String> labels, int furthestBack, int ringSize, int millisToCountBack) {}

    protected RingLowering(int[] codes, InstructionSet instructions, IndirectJumps indirect) {
        super(codes, instructions.keyboard);
        this.instructions = instructions;
        this.indirect = indirect;
    }

    /** The real machine's time to pass this step in search of a label, in microseconds. */
    protected abstract int microsToPass(Action action);

    /** The step so many places after this one, or before it if they are negative, in a ring of this size. */
    public static int moved(int step, int places, int size) {
        return Math.floorMod(step - 1 + places, size) + 1;
    }

    @Override
    protected final LoweredStep lower(int address, KeySequence prefix) {
        int step = stepAt(address);
        return new LoweredStep(operation(step), flow(operation(step), step), moved(step, 1, capacity()), prefix);
    }

    /** Where an operation leads from this step. */
    final Flow flow(Operation operation, int step) {
        Action action = operation.action();
        if (operation.isJump()) {
            boolean call = action == Control.GO_SUB;
            return operation.isIndirect() ? computed(operation, step, call) : search(operation.label(), step, call);
        }
        if (action == Control.RETURN) {
            return new Flow.Return(ReturnStack.RULES);
        }
        if (operation.isTest()) {
            return new Flow.Skip(moved(step, 2, capacity()), 0);
        }
        return action == Control.STOP ? Flow.STOP : Flow.ON;
    }

    private Flow computed(Operation operation, int step, boolean call) {
        int ticks = indirect.millisToCountBack() * Cost.TICKS_PER_MILLISECOND
                - operation.cost().ticks();
        List<Flow> choices = new ArrayList<>();
        for (int places = -indirect.furthestBack(); places < 0; places++) {
            choices.add(new Flow.Jump(moved(step, places, indirect.ringSize()), ticks, call));
        }
        for (String label : indirect.labels()) {
            choices.add(search(label, step, call));
        }
        return new Flow.Computed(-indirect.furthestBack(), choices);
    }

    /** The search looks at the step {@code from} and then forward. */
    private Flow search(String label, int from, boolean call) {
        int micros = 0;
        for (int i = 0; i < capacity(); i++) {
            int step = moved(from, i, capacity());
            Operation passed = operation(step);
            if (passed.action() == Control.LABEL && passed.label().equals(label)) {
                return new Flow.Jump(step, micros / MICROS_PER_TICK, call);
            }
            micros += microsToPass(passed.action());
        }
        return new Flow.Lost(label, Flow.FAIL);
    }

    private Operation operation(int step) {
        return instructions.operation(code(step));
    }

    @Override
    public final List<Label> labels() {
        List<Label> labels = new ArrayList<>();
        for (int step = 1; step <= capacity(); step++) {
            if (operation(step).action() == Control.LABEL) {
                labels.add(new Label(operation(step).label(), step, step));
            }
        }
        return labels;
    }

    @Override
    public final int top() {
        return TOP;
    }

    @Override
    public final CallStack calls() {
        return ReturnStack.RULES;
    }
}
