package dev.tendigit.core.spi.graph;

import dev.tendigit.core.spi.lowering.Node;

/** One way from an instruction to another. */
public record Edge(Node from, Kind kind, Node to) {
    /** How control gets there. */
    public enum Kind {
        /** Straight on, as after a test that holds. */
        NEXT,
        SKIP,
        JUMP,
        CALL,
        RETURN,

        /** The program stops, the user may key numbers, and R/S carries on. */
        RESUME
    }
}
