package dev.tendigit.hp65.internal;

import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.KeySequence;
import dev.tendigit.core.spi.keyboard.NumberEntry;
import dev.tendigit.core.spi.machine.Decoded;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Typing;
import dev.tendigit.core.spi.program.ProgramMemory;
import dev.tendigit.hp65.internal.arithmetic.Hp65Function;
import org.jspecify.annotations.Nullable;

/** Works out ahead of a run what the steps after a pointer do. A skip may land anywhere, so each pointer gets its own. */
final class Decoder {
    private Decoder() {}

    /**
     * The steps that make up one command.
     *
     * @param command null if the prefix is abandoned, or is still pending at the end of memory
     */
    record Gathered(@Nullable Command command, int steps) {}

    /** Gathers steps from the one after the pointer, with no prefix pending. */
    static Gathered gather(ProgramMemory program, int pointer) {
        KeySequence sequence = InstructionTable.KEYBOARD.idle();
        int step = pointer + 1;
        for (; step <= Codes.STEPS; step++) {
            Command merged = InstructionTable.merged(program.code(step));
            Key key = Codes.keys(program.code(step)).get(0);
            if (!sequence.isEmpty() && (merged != null || !sequence.takes(key))) {
                break;
            }
            sequence = sequence.then(key);
            if (merged != null || sequence.command() != null) {
                return new Gathered(merged != null ? merged : sequence.command(), step - pointer);
            }
        }
        return new Gathered(null, step - 1 - pointer);
    }

    static @Nullable Decoded decode(ProgramMemory program, int pointer) {
        Gathered gathered = gather(program, pointer);
        Command command = gathered.command();
        if (command == null || command.function() == Hp65Function.FACTORIAL) {
            return null;
        }
        if (command.action() instanceof Typing typing && typing != Typing.CHS) {
            return number(program, pointer, command);
        }
        int next = pointer + gathered.steps();
        int ticks = (gathered.steps() - 1) * Timing.PREFIX + command.time();
        if (command.action() == Control.GO_TO) {
            int target = Pointers.findLabel(program, command.operand(), next);
            return target == Pointers.NONE ? null : Decoded.jump(command, gathered.steps(), ticks, target);
        }
        return new Decoded(command, Packed.ZERO, gathered.steps(), ticks, next, Pointers.after(next, 2), Timing.SKIP);
    }

    private static @Nullable Decoded number(ProgramMemory program, int first, Command opening) {
        NumberEntry entry = new Entry();
        int ticks = 0;
        for (int pointer = first; pointer < Codes.STEPS; pointer++) {
            Command command = gather(program, pointer).command();
            if (command == null || !(command.action() instanceof Typing typing)) {
                // R/S takes an open number for a prompt.
                return command != null && command.action() == Control.RUN_STOP
                        ? null
                        : Decoded.number(opening, entry.value(), pointer - first, ticks, pointer);
            }
            ticks += Timing.of(command, entry, Packed.ZERO);
            entry.type(typing, command.operand());
            if (!Packed.inRange(entry.value())) {
                return null;
            }
        }
        return null;
    }
}
