package dev.tendigit.hp29c.internal;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.hp29c.internal.arithmetic.Hp29cFunction;

/** The real machine's time for a step, in ticks, where it is not simply the instruction table's. */
final class Timing {
    private static final int DIVISION = InstructionTable.timeOf("/");
    private static final int MULTIPLICATION = InstructionTable.timeOf("*");

    private Timing() {}

    /** The table's times are for degrees. In radians, the arithmetic that converts the angle is saved. */
    static int of(Command command, AngleMode angle) {
        if (angle != AngleMode.RAD || !(command.function() instanceof Hp29cFunction function)) {
            return command.time();
        }
        return command.time()
                - switch (function) {
                    case SIN, COS, TAN, TO_RECTANGULAR -> DIVISION + MULTIPLICATION;
                    case ASIN, ACOS, ATAN, TO_POLAR -> DIVISION;
                    default -> 0;
                };
    }
}
