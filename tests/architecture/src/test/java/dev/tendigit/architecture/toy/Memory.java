package dev.tendigit.architecture.toy;

import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.lowering.CallStack;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.LoweredStep;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Operation;
import java.util.List;
import java.util.stream.IntStream;

/** Where each step leads. A jump names its step, or takes the number from the index register. */
final class Memory extends Lowering {
    static final int TOP = 0;

    private static final Flow TO_ANY_STEP = new Flow.Computed(
            1, IntStream.rangeClosed(1, Toy.STEPS).mapToObj(Memory::jumpTo).toList());

    Memory(int[] codes) {
        super(codes, InstructionTable.KEYBOARD);
    }

    @Override
    protected LoweredStep lower(int address, KeySequence prefix) {
        int step = stepAt(address);
        Operation operation = InstructionTable.operation(code(step));
        return new LoweredStep(operation, flow(operation, step), after(step), prefix);
    }

    static Flow flow(Operation operation, int step) {
        if (operation.action() == Control.GO_TO) {
            return operation.isIndirect() ? TO_ANY_STEP : jumpTo(operation.operand());
        }
        if (operation.isTest()) {
            return new Flow.Skip(after(after(step)), 0);
        }
        return operation.action() == Control.STOP ? Flow.STOP : Flow.ON;
    }

    private static Flow jumpTo(int step) {
        return new Flow.Jump(step, 0, false);
    }

    private static int after(int step) {
        return step % Toy.STEPS + 1;
    }

    @Override
    protected NumberEntry newEntry() {
        return new NumberEntry();
    }

    @Override
    public int top() {
        return TOP;
    }

    @Override
    public List<Label> labels() {
        return List.of();
    }

    @Override
    public CallStack calls() {
        return NoCalls.RULES;
    }

    /** The toy has no subroutines. */
    private enum NoCalls implements CallStack {
        RULES;

        @Override
        public int levels() {
            return 0;
        }

        @Override
        public boolean forgetsOldest() {
            return false;
        }

        @Override
        public int depth(int calls) {
            return 0;
        }

        @Override
        public List<Integer> waiting(int calls) {
            return List.of();
        }

        @Override
        public int afterCall(int calls, int back) {
            return 0;
        }

        @Override
        public int atLabel() {
            return 0;
        }

        @Override
        public int atTop() {
            return 0;
        }
    }
}
