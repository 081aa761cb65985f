package dev.tendigit.hp25.internal;

import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.lowering.CallStack;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.LoweredStep;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.ReturnRule;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Operation;
import java.util.Arrays;
import java.util.List;

/**
 * The HP-25's flow of control. An address is the program counter, and a jump names its step. A program that runs past
 * the last step stops at the top, just as at GTO 00, so the lowering has one such step more than the machine.
 */
final class Hp25Lowering extends Lowering {
    static final int TOP = 0;
    private static final int STEPS_IN_A_REGISTER = 7;

    Hp25Lowering(int[] codes) {
        super(Arrays.copyOf(codes, codes.length + 1), Hp25Instructions.ALL.keyboard);
    }

    @Override
    protected LoweredStep lower(int address, KeySequence prefix) {
        int step = stepAt(address);
        Operation operation = Hp25Instructions.ALL.operation(code(step));
        int next = step < capacity() ? step + 1 : TOP;
        return new LoweredStep(
                operation, flow(operation, step), next, prefix, operation.cost().plus(ticksToFetch(step)), false);
    }

    private Flow flow(Operation operation, int step) {
        if (operation.isJump()) {
            return new Flow.Jump(operation.operand(), 0, false);
        }
        if (operation.isTest()) {
            return new Flow.Skip(Math.min(step + 2, capacity()), 0);
        }
        if (operation.action() == Control.RETURN) {
            return new Flow.Return(NoCalls.RULES);
        }
        return operation.action() == Control.STOP ? Flow.STOP : Flow.ON;
    }

    /** What a step's place in memory adds to its time, which is nothing on average. */
    private static int ticksToFetch(int step) {
        return 90 + 16 * ((step - 1) / STEPS_IN_A_REGISTER) - 46 * ((step - 1) % STEPS_IN_A_REGISTER);
    }

    @Override
    protected NumberEntry newEntry() {
        return new Hp25Entry();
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

    /** No call is ever waiting, so the one return, GTO 00, always stops at the top. */
    private enum NoCalls implements CallStack, ReturnRule {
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
            return calls;
        }

        @Override
        public int atLabel() {
            return 0;
        }

        @Override
        public int atTop() {
            return 0;
        }

        @Override
        public int target(int calls) {
            return TOP;
        }

        @Override
        public boolean stops(int calls) {
            return true;
        }

        @Override
        public int after(int calls) {
            return calls;
        }
    }
}
