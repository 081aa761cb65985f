package dev.tendigit.compiler.internal;

import dev.tendigit.core.spi.compiling.Compiler;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.operation.Stack;

/** The way into a {@link Routine} and out again. Outside it, every number is packed. */
final class CompiledProgram implements Compiler.Code {
    /** Then the driver looks for Ctrl-C. */
    private static final int MOST_STEPS = 1 << 16;

    private final Routine routine;
    private final boolean[] isStart;
    private final int[] registers;

    /** How far the routine may run past what it is allowed: a block that it has not yet paid for, and a stretch more. */
    private final int overrun;

    /**
     * How many steps one call may take. The JVM compiles a method that is often called much sooner than one that loops, so
     * the first calls are short. Threads may race for it: any value will do.
     */
    private int slice = 128;

    CompiledProgram(BlockPlan plan, Routine routine) {
        this.routine = routine;
        isStart = new boolean[plan.program.capacity() + 2];
        for (int address : plan.starts) {
            isStart[address] = true;
        }
        registers = Operations.numbersOf(plan.registers());
        overrun = 2 * plan.longestStretch();
    }

    @Override
    public void run(Machine machine, long budget) {
        if (isStart[machine.address]
                && budget > overrun
                && !machine.entry.isOpen()
                && machine.prefix.isEmpty()
                && !machine.singleStep) {
            long allowed = Routine.cost(Math.min(nextSlice(), budget - overrun - 1), 0);
            makeSmall(machine.stack, machine.registers.storage);
            long spent = allowed - routine.run(machine, allowed);
            pack(machine.stack, machine.registers.storage);
            machine.steps += Routine.stepsOf(spent);
            machine.ticks += Routine.ticksOf(spent);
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
        stack.x = SmallIntegers.of(stack.x);
        stack.y = SmallIntegers.of(stack.y);
        stack.z = SmallIntegers.of(stack.z);
        stack.t = SmallIntegers.of(stack.t);
        for (int number : registers) {
            storage[number] = SmallIntegers.of(storage[number]);
        }
    }

    private void pack(Stack stack, long[] storage) {
        stack.x = SmallIntegers.packed(stack.x);
        stack.y = SmallIntegers.packed(stack.y);
        stack.z = SmallIntegers.packed(stack.z);
        stack.t = SmallIntegers.packed(stack.t);
        stack.lastX = SmallIntegers.packed(stack.lastX);
        SmallIntegers.pack(storage, registers);
    }
}
