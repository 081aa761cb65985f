package dev.tendigit.core.spi.compiling;

import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.machine.Machine;

/** Makes a program run faster than the interpreter can. The compiler module registers the one service of this type. */
public interface Compiler {
    /** Code for any machine that holds these steps. */
    Code compile(Lowering program);

    /** A compiled program. It keeps no state, so any number of threads may run it at once. */
    interface Code {
        /**
         * Executes fewer than {@code budget} steps of a running machine, perhaps none, exactly as the interpreter would.
         * It stops short of any step that shows something, fails or ends the run, and returns within milliseconds.
         *
         * <p>The caller must interpret one more step before anyone looks at the machine: here a typed number is closed
         * at once, rather than by the step after it.
         */
        void run(Machine machine, long budget);
    }
}
