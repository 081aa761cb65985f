package dev.tendigit.workshop.translate.internal;

import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import org.jspecify.annotations.Nullable;

/**
 * An instruction of the translation, before its register or label is chosen. A test is always followed by a jump.
 *
 * @param line the instruction, with any register or label for now
 * @param slot the register that it works on
 * @param label whatever identifies the label that it is or goes to
 * @param lift the state of lift that it needs: before it, or for a stop, afterwards
 * @param resumes for a return, whether R/S is to carry on after it
 */
record TargetInstruction(
        ProgramLine line,
        @Nullable VirtualRegister slot,
        @Nullable Object label,
        LiftState lift,
        boolean resumes) {
    static TargetInstruction of(ProgramLine line) {
        return new TargetInstruction(line, null, null, LiftState.AS_IT_IS, false);
    }

    TargetInstruction in(VirtualRegister register) {
        return new TargetInstruction(line, register, label, lift, resumes);
    }

    TargetInstruction at(Object place) {
        return new TargetInstruction(line, slot, place, lift, resumes);
    }

    TargetInstruction needing(LiftState state) {
        return new TargetInstruction(line, slot, label, state, resumes);
    }

    TargetInstruction resuming(boolean resumed) {
        return new TargetInstruction(line, slot, label, lift, resumed);
    }

    TargetInstruction with(ProgramLine other) {
        return new TargetInstruction(other.from(line.origin()), slot, label, lift, resumes);
    }

    /** Another instruction that needs nothing, for the same step of the original. */
    TargetInstruction plain(ProgramLine other) {
        return of(other.from(line.origin()));
    }

    TargetInstruction from(int origin) {
        return new TargetInstruction(line.from(origin), slot, label, lift, resumes);
    }

    /** An indirect jump is not taken for a jump, since it has no label. */
    boolean is(Action action) {
        return line.is(action) && !line.operation().isIndirect();
    }

    boolean isTest() {
        return line.operation().isTest();
    }
}
