package dev.tendigit.hp65.internal;

import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Typing;
import dev.tendigit.hp65.internal.arithmetic.Hp65Function;

/** The real machine's times, in ticks, where they are not simply the instruction table's. */
final class Timing {
    static final int PREFIX = 20 * Machine.TICKS_PER_MILLISECOND;
    static final int SKIP = 18 * Machine.TICKS_PER_MILLISECOND;
    static final int MARKER = 65 * Machine.TICKS_PER_MILLISECOND / 10;

    private static final int LESSER_TYPING = 27 * Machine.TICKS_PER_MILLISECOND;

    /** n! takes 180 ms for 10 and 935 ms for 69. */
    private static final int PER_FACTOR = (935 - 180) * Machine.TICKS_PER_MILLISECOND / 59;

    private Timing() {}

    /** The time of a command's last step, given the number being typed and X. */
    static int of(Command command, NumberEntry entry, long x) {
        if (command.action() instanceof Typing key && key != Typing.CHS && entry.isOpen()) {
            return key == Typing.DIGIT && !entry.isExponentOpen() ? command.time() : LESSER_TYPING;
        }
        if (command.function() == Hp65Function.FACTORIAL && x >= Packed.ZERO && Packed.exponent(x) < 2) {
            return command.time() + ((int) Math.min(69, Packed.fixed(x, 0)) - 10) * PER_FACTOR;
        }
        return command.time();
    }
}
