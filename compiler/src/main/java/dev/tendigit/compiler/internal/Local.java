package dev.tendigit.compiler.internal;

import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.operation.Registers;
import org.objectweb.asm.Type;

/** The local variables of a {@link GeneratedCode}. The first two are its parameters. */
enum Local {
    MACHINE(1, Machine.class),
    /** What is left of the budget, as {@link GeneratedCode#cost} packs it. */
    LEFT(2, long.class),
    X(4, long.class),
    Y(6, long.class),
    Z(8, long.class),
    T(10, long.class),
    LAST_X(12, long.class),
    LIFT(14, boolean.class),
    CALLS(15, int.class),
    /** Set only on the way to the dispatch, or out. */
    ADDRESS(16, int.class),
    REGISTERS(17, Registers.class),
    STORAGE(18, long[].class),

    // These last for one instruction.
    /** The register that an indirect operand names. */
    NAMED(19, int.class),
    /** What a register held. */
    OLD(20, long.class),
    RESULT(22, long.class),
    CHOSEN(24, Flow.Jump.class);

    private final int slot;
    private final Class<?> type;

    Local(int slot, Class<?> type) {
        this.slot = slot;
        this.type = type;
    }

    static Local of(StackRegister level) {
        return valueOf(level.name());
    }

    int slot() {
        return slot;
    }

    Type type() {
        return Type.getType(type);
    }
}
