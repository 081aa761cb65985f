package dev.tendigit.workshop.internal.translate;

import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.workshop.internal.draft.Line;
import org.jspecify.annotations.Nullable;

/**
 * An instruction of the translation, before its register or label is chosen. A test is always followed by a jump.
 *
 * @param line the instruction, with any register or label for now
 * @param label whatever identifies the label that it is or goes to
 * @param lift the state of lift that it needs: before it, or for a stop, afterwards
 */
record Piece(Line line, @Nullable Slot slot, @Nullable Object label, LiftState lift) {
    static Piece of(Line line) {
        return new Piece(line, null, null, LiftState.AS_IT_IS);
    }

    Piece in(Slot register) {
        return new Piece(line, register, label, lift);
    }

    Piece at(Object place) {
        return new Piece(line, slot, place, lift);
    }

    Piece needing(LiftState state) {
        return new Piece(line, slot, label, state);
    }

    Piece with(Line other) {
        return new Piece(other.from(line.origin()), slot, label, lift);
    }

    Piece from(int origin) {
        return new Piece(line.from(origin), slot, label, lift);
    }

    boolean is(Action action) {
        return line.is(action);
    }

    boolean isTest() {
        return line.operation().isTest();
    }
}
