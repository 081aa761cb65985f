package dev.tendigit.compiler.internal;

import dev.tendigit.core.spi.compiling.Compiler;
import dev.tendigit.core.spi.machine.Machine;
import java.util.List;

/** A program that is compiled in parts. Each runs until control leaves its steps, and then another takes over. */
record CompiledParts(List<Compiler.Code> parts) implements Compiler.Code {
    @Override
    public void run(Machine machine, long budget) {
        long first = machine.steps;
        long before;
        do {
            before = machine.steps;
            for (Compiler.Code part : parts) {
                part.run(machine, budget - (machine.steps - first));
            }
        } while (machine.steps > before && machine.steps - first < CompiledProgram.MOST_STEPS);
    }
}
