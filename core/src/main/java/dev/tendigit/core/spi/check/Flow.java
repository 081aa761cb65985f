package dev.tendigit.core.spi.check;

import dev.tendigit.core.spi.keyboard.Command;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Comparison;
import dev.tendigit.core.spi.operation.Operation;
import java.util.List;
import java.util.OptionalInt;

/** A program as a flow chart. Its model says what each instruction does to the flow; steps are numbered from 1. */
public interface Flow {
    /** What an instruction does to the flow of control. */
    enum Kind {
        PLAIN,
        LABEL,
        /** Clears every register. */
        CLEAR,
        /** Goes on at {@code next} or at {@code skip}. */
        TEST,
        JUMP,
        CALL,
        /** A jump or call whose target is computed. */
        INDIRECT_JUMP,
        INDIRECT_CALL,
        RETURN
    }

    /**
     * The instruction that starts at some step, which may take up several.
     *
     * @param next the step after it, which is beyond the capacity at the end of memory
     * @param label the label that it is, or names; or the empty string
     * @param reads the registers that it reads
     * @param borrows the registers that the machine overwrites for its own ends
     */
    record Node(
            String name,
            Kind kind,
            int next,
            int skip,
            String label,
            List<Integer> reads,
            List<Integer> writes,
            List<Integer> borrows) {
        /** The node for a command, with the registers that a shared operation uses. */
        public static Node of(Command command, Kind kind, int next, int skip, String label, List<Integer> borrows) {
            Action action = command.action();
            List<Integer> operand = command.operand() < 0 ? List.of() : List.of(command.operand());
            boolean changes =
                    action == Operation.STORE_RESULT || action == Operation.COUNT_DOWN || action == Operation.COUNT_UP;
            List<Integer> reads = command.operand() == Command.INDIRECT
                    ? List.of(0)
                    : changes || action == Operation.RECALL ? operand : List.of();
            List<Integer> writes = changes || action == Operation.STORE ? operand : List.of();
            boolean tests =
                    action instanceof Comparison || action == Operation.COUNT_DOWN || action == Operation.COUNT_UP;
            Kind shared = tests
                    ? Kind.TEST
                    : action == Operation.LABEL ? Kind.LABEL : action == Operation.CLEAR_REGISTERS ? Kind.CLEAR : kind;
            return new Node(command.name(), shared, next, skip, label, reads, writes, borrows);
        }

        /** This node, using these registers as well. */
        public Node using(List<Integer> registers) {
            return new Node(name, kind, next, skip, label, registers, writes, borrows);
        }
    }

    Node at(int step);

    /** The steps at which a jump to the label may arrive. */
    List<Integer> arrivals(String label);

    /** Where the jump or call at this step arrives, if its label exists. */
    OptionalInt target(int step);

    /** How many calls may wait for their return at once. */
    int subroutineLevels();
}
