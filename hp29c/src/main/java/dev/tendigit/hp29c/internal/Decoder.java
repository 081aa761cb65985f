package dev.tendigit.hp29c.internal;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.machine.Decoded;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Typing;
import dev.tendigit.core.spi.program.ProgramMemory;
import org.jspecify.annotations.Nullable;

/** Works out ahead of a run what the step at a counter does, for the fast loop. */
final class Decoder {
    private Decoder() {}

    static @Nullable Decoded decode(ProgramMemory program, int counter, AngleMode angle) {
        int step = Math.max(counter, 1);
        Command command = InstructionTable.command(program.code(step));
        if (command.action() instanceof Typing typing && typing != Typing.CHS) {
            return number(program, step);
        }
        if (command.action() == Control.GO_TO && command.operand() != Command.INDIRECT) {
            int target = Ring.findLabel(program, command.operand(), step);
            return target == Ring.NOT_FOUND
                    ? null
                    : Decoded.jump(command, 1, command.time() + Ring.searchTicks(program, step, target), target);
        }
        return new Decoded(
                command, Packed.ZERO, 1, Timing.of(command, angle), Ring.after(step), Ring.after(Ring.after(step)), 0);
    }

    private static @Nullable Decoded number(ProgramMemory program, int first) {
        NumberEntry entry = new Entry();
        int ticks = 0;
        for (int count = 0, step = first; count < Ring.STEPS; count++, step = Ring.after(step)) {
            Command command = InstructionTable.command(program.code(step));
            if (!(command.action() instanceof Typing typing)) {
                // A PAUSE shows the number as it was typed.
                return command.action() == Control.PAUSE
                        ? null
                        : Decoded.number(
                                InstructionTable.command(program.code(first)), entry.value(), count, ticks, step);
            }
            entry.type(typing, command.operand());
            ticks += command.time();
            if (!Packed.inRange(entry.value())) {
                return null;
            }
        }
        return null;
    }
}
