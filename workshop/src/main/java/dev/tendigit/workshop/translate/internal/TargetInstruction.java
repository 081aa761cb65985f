package dev.tendigit.workshop.translate.internal;

import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import org.jspecify.annotations.Nullable;

/**
 * An instruction of the translation, before its register or label is chosen. A test is always followed by a jump.
 *
 * @param line the instruction, with any register or label for now
 * @param label whatever identifies the label that it is or goes to
 * @param lift the state of lift that it needs: before it, or for a stop, afterwards
 */
record TargetInstruction(
        ProgramLine line,
        @Nullable VirtualRegister slot,
        @Nullable Object label,
        LiftState lift) {
    static TargetInstruction of(ProgramLine line) {
        return new TargetInstruction(line, null, null, LiftState.AS_IT_IS);
    }

    TargetInstruction in(VirtualRegister register) {
        return new TargetInstruction(line, register, label, lift);
    }

    TargetInstruction at(Object place) {
        return new TargetInstruction(line, slot, place, lift);
    }

    TargetInstruction needing(LiftState state) {
        return new TargetInstruction(line, slot, label, state);
    }

    TargetInstruction with(ProgramLine other) {
        return new TargetInstruction(other.from(line.origin()), slot, label, lift);
    }

    TargetInstruction from(int origin) {
        return new TargetInstruction(line.from(origin), slot, label, lift);
    }

    boolean is(Action action) {
        return line.is(action);
    }

    boolean isTest() {
        return line.operation().isTest();
    }
}
