package dev.tendigit.core.spi.compiling;

import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.machine.Machine;
import org.jspecify.annotations.Nullable;

/** Runs one machine's program: interpreted at first, and compiled once it has run long enough. */
public final class TieredExecutor {
    /** After so many interpreted steps, it checks whether the program is due to be compiled. */
    private static final int MOST_INTERPRETED = 1000;

    private final HotPrograms programs = HotPrograms.shared();
    private final Machine machine;
    private @Nullable Lowering program;
    private HotPrograms.@Nullable Entry entry;

    public TieredExecutor(Machine machine) {
        this.machine = machine;
    }

    /** Executes at least one step, and no more than the budget allows. Only the last may pause or end the run. */
    @SuppressWarnings("ReferenceEquality") // An edit always makes a new lowering, and comparing steps would be slow.
    public void advance(long budget) {
        Lowering held = machine.program.lowered();
        if (entry == null || held != program) {
            program = held;
            entry = programs.entryOf(held);
        }
        Compiler.Code code = entry.code();
        if (code != null) {
            code.run(machine, budget);
            machine.step();
        } else {
            entry.add(interpret(Math.min(budget, MOST_INTERPRETED)));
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
