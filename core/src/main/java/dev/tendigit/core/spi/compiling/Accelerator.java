package dev.tendigit.core.spi.compiling;

import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.machine.Machine;
import org.jspecify.annotations.Nullable;

/** One machine's way to the code for whatever program it holds. */
public final class Accelerator {
    private final HotPrograms programs = HotPrograms.shared();
    private final Machine machine;
    private @Nullable Lowering program;
    private HotPrograms.@Nullable Heat heat;

    public Accelerator(Machine machine) {
        this.machine = machine;
    }

    /** Executes from one step to {@code budget} steps: as many as can be in compiled code, and the last by the book. */
    @SuppressWarnings("ReferenceEquality") // An edit always makes a new lowering, and comparing steps would be slow.
    public void advance(long budget) {
        Lowering held = machine.program.lowered();
        if (heat == null || held != program) {
            program = held;
            heat = programs.heatOf(held);
        }
        Compiler.Code code = heat.codeForNextStep();
        if (code != null) {
            code.run(machine, budget);
        }
        machine.step();
    }
}
