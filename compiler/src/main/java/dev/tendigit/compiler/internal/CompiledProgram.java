package dev.tendigit.compiler.internal;

import dev.tendigit.core.spi.compiling.Compiler;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.operation.Stack;

/** Calls a {@link GeneratedCode}, converting the numbers on the way in and out. Outside it, every number is packed. */
final class CompiledProgram implements Compiler.Code {
    /** The most steps in one call, so that the driver can notice Ctrl-C between calls. */
    static final int MOST_STEPS = 1 << 16;

    private final GeneratedCode generated;
    private final boolean[] isStart;
    private final int[] registers;

    /** How many steps it may run past its budget: a block that is not yet counted, and then up to the next check. */
    private final int overrun;

    /**
     * How many steps one call may take. The JVM compiles a method that is often called much sooner than one that loops, so
     * the first calls are short. Threads may race for it: any value will do.
     */
    private int slice = 128;

    CompiledProgram(BlockPlan plan, GeneratedCode generated) {
        this.generated = generated;
        isStart = new boolean[plan.program.capacity() + 2];
        for (int address : plan.starts) {
            isStart[address] = true;
        }
        registers = OperationEmitter.numbersOf(plan.registers());
        overrun = 2 * plan.longestStretch();
    }

    @Override
    public void run(Machine machine, long budget) {
        if (isStart[machine.address] && budget > overrun && machine.suitsCompiledCode(registers)) {
            long allowed = GeneratedCode.cost(Math.min(nextSlice(), budget - overrun - 1), 0);
            makeSmall(machine.stack, machine.registers.storage);
            long spent = allowed - generated.run(machine, allowed);
            pack(machine.stack, machine.registers.storage);
            machine.steps += GeneratedCode.stepsOf(spent);
            machine.ticks += GeneratedCode.ticksOf(spent);
        }
    }

    private int nextSlice() {
        int steps = slice;
        if (steps < MOST_STEPS) {
            slice = steps + steps / 256 + 1;
        }
        return steps;
    }

    private void makeSmall(Stack stack, long[] storage) {
        stack.x = FixedPoint.of(stack.x);
        stack.y = FixedPoint.of(stack.y);
        stack.z = FixedPoint.of(stack.z);
        stack.t = FixedPoint.of(stack.t);
        for (int number : registers) {
            storage[number] = FixedPoint.of(storage[number]);
        }
    }

    private void pack(Stack stack, long[] storage) {
        stack.x = FixedPoint.packed(stack.x);
        stack.y = FixedPoint.packed(stack.y);
        stack.z = FixedPoint.packed(stack.z);
        stack.t = FixedPoint.packed(stack.t);
        stack.lastX = FixedPoint.packed(stack.lastX);
        FixedPoint.pack(storage, registers);
    }
}
