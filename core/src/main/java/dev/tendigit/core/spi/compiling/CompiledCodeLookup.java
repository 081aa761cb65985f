package dev.tendigit.core.spi.compiling;

import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.machine.Machine;
import org.jspecify.annotations.Nullable;

/** One machine's way to the code for whatever program it holds. */
public final class CompiledCodeLookup {
    /** Then the program's heat is looked at again. */
    private static final int MOST_INTERPRETED = 1000;

    private final HotPrograms programs = HotPrograms.shared();
    private final Machine machine;
    private @Nullable Lowering program;
    private HotPrograms.@Nullable Heat heat;

    public CompiledCodeLookup(Machine machine) {
        this.machine = machine;
    }

    /** Executes at least one step, and no more than the budget allows. Only the last may pause or end the run. */
    @SuppressWarnings("ReferenceEquality") // An edit always makes a new lowering, and comparing steps would be slow.
    public void advance(long budget) {
        Lowering held = machine.program.lowered();
        if (heat == null || held != program) {
            program = held;
            heat = programs.heatOf(held);
        }
        Compiler.Code code = heat.code();
        if (code != null) {
            code.run(machine, budget);
            machine.step();
        } else {
            heat.add(interpret(Math.min(budget, MOST_INTERPRETED)));
        }
    }

    private long interpret(long budget) {
        long first = machine.steps;
        do {
            machine.step();
        } while (machine.running && machine.paused == null && machine.steps - first < budget);
        return machine.steps - first;
    }
}
