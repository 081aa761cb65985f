package dev.tendigit.hp29c.internal;

import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.ProgramMemory;

/** Program memory is a ring: after step 98 comes step 01. */
final class Ring {
    static final int STEPS = 98;
    static final int NOT_FOUND = 0;

    private static final int TICKS_TO_PASS_STEP = 13;
    private static final int TICKS_TO_PASS_UNUSED = 5;

    private Ring() {}

    static int after(int step) {
        return step % STEPS + 1;
    }

    static int before(int step, int places) {
        return Math.floorMod(step - 1 - places, STEPS) + 1;
    }

    /** The first LBL with this number, looking at the step {@code from} and then forward; or {@link #NOT_FOUND}. */
    static int findLabel(ProgramMemory program, int label, int from) {
        for (int i = 0, step = from; i < STEPS; i++, step = after(step)) {
            Command command = InstructionTable.command(program.code(step));
            if (command.action() == Operation.LABEL && command.operand() == label) {
                return step;
            }
        }
        return NOT_FOUND;
    }

    /** What the real machine needs to search from one step to another. */
    static int searchTicks(ProgramMemory program, int from, int to) {
        int ticks = 0;
        for (int step = from; step != to; step = after(step)) {
            ticks += InstructionTable.command(program.code(step)).action() == Control.RUN_STOP
                    ? TICKS_TO_PASS_UNUSED
                    : TICKS_TO_PASS_STEP;
        }
        return ticks;
    }
}
