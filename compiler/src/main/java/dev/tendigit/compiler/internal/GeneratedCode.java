package dev.tendigit.compiler.internal;

import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.machine.Machine;
import java.lang.invoke.MethodHandles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A whole program as one method. Each subclass is hidden, and so is unloaded once nothing refers to it. */
abstract class GeneratedCode {
    private static final int TICK_BITS = 40;

    static GeneratedCode define(ClassEmitter.Bytecode bytecode) {
        try {
            return MethodHandles.lookup()
                    .defineHiddenClassWithClassData(bytecode.bytes(), bytecode.constants(), true)
                    .lookupClass()
                    .asSubclass(GeneratedCode.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a compiled program cannot be loaded", e);
        }
    }

    /** One of the objects that a subclass was defined with. */
    static Object constant(MethodHandles.Lookup subclass, int index) throws IllegalAccessException {
        return MethodHandles.classData(subclass, "_", List.class).get(index);
    }

    /** The jump that an index register chooses, or null if it chooses anything else. */
    static Flow.@Nullable Jump jumpOf(Flow.Computed choices, long index) {
        return choices.choose(FixedPoint.packed(index)) instanceof Flow.Jump jump ? jump : null;
    }

    /** Steps above ticks, so that one subtraction counts both, and the sign tells when the steps are used up. */
    static long cost(long steps, int ticks) {
        return (steps << TICK_BITS) + ticks;
    }

    static long stepsOf(long cost) {
        return cost >> TICK_BITS;
    }

    static long ticksOf(long cost) {
        return cost & ((1L << TICK_BITS) - 1);
    }

    /**
     * Runs from the machine's address, with numbers in either of {@link FixedPoint}'s forms. It ends before an instruction that
     * is out of the ordinary, or before one that may repeat when less than nothing is left.
     *
     * @return what is left then
     */
    abstract long run(Machine machine, long left);
}
