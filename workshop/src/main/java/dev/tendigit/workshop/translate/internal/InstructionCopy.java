package dev.tendigit.workshop.translate.internal;

import dev.tendigit.core.spi.lowering.Node;
import java.util.ArrayList;
import java.util.List;

/** One copy of an instruction of the original. Copies are compared by identity. */
final class InstructionCopy {
    /** What becomes of the instruction's flow. */
    enum Role {
        /** It is replaced, and leads on; a test leads first to where it holds. */
        PLAIN,

        /** It only leads elsewhere: a jump, or a call or return that is copied in line. */
        PASS,

        /** It leads to what follows the call, and second to the subroutine. */
        CALL,

        RETURN,
        STOP
    }

    final Node node;
    final Role role;

    /** The state of lift that the instruction counts on, or leaves for the user. */
    final LiftState lift;

    final List<InstructionCopy> next = new ArrayList<>();

    InstructionCopy(Node node, Role role, LiftState lift) {
        this.node = node;
        this.role = role;
        this.lift = lift;
    }
}
