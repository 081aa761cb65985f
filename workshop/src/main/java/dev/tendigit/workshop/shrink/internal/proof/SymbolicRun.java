package dev.tendigit.workshop.shrink.internal.proof;

import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.lowering.ProgramPoint;
import dev.tendigit.core.spi.lowering.ReturnRule;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import java.util.ArrayList;
import java.util.List;

/**
 * What a program does from one position until it tests, pauses, stops or fails.
 *
 * @param last the instruction at which that happens
 * @param next where it goes on, unless it skips
 * @param breaks the places on the way at which an error or an overflow may stop it
 */
record SymbolicRun(
        Ending ending, SymbolicMachine machine, Node last, ProgramPoint next, int calls, List<Break> breaks, int work) {
    /** Where a stopped program stands, and what it remembers of its calls. */
    record Break(ProgramPoint next, int calls, boolean lift) {}

    /** Any more instructions than this without a test are taken for a loop that never ends. */
    private static final int LONGEST = 2_000;

    enum Ending {
        TEST,
        PAUSE,
        STOP,
        FINAL_RETURN,
        FAILURE,

        /** It cannot be followed: it jumps indirectly, merges a card, types a number in pieces, or never ends. */
        UNKNOWN
    }

    /** @param numberOpen whether the user has left a number open, which the first keys join */
    static SymbolicRun run(
            DecodedProgram decoded, Node first, int waiting, boolean numberOpen, SymbolicMachine machine) {
        Lowering program = decoded.lowering();
        boolean joining = numberOpen;
        boolean mayHaveUnderflowed = false;
        Node node = first;
        Node previous = first;
        int calls = waiting;
        List<Break> breaks = new ArrayList<>();
        for (int work = 1; ; work++) {
            Operation operation = node.operation();
            Flow flow = node.flow() instanceof Flow.Lost lost ? lost.instead() : node.flow();
            ProgramPoint next = node.next();
            if (flow instanceof Flow.Computed
                    || operation.action() instanceof EntryKey
                    || operation.action() == Control.MERGE
                    || work > LONGEST) {
                return new SymbolicRun(Ending.UNKNOWN, machine, node, next, calls, breaks, work);
            }
            int events = machine.events();
            boolean types = decoded.joinsOpenNumber(node);
            joining &= types;
            if (mayHaveUnderflowed && decoded.keysOf(node).stream().anyMatch(key -> key.action() == EntryKey.EEX)) {
                machine.mayHaltIn(operation);
            }
            if (joining) {
                machine.join(operation);
            } else {
                machine.perform(operation);
            }
            mayHaveUnderflowed = types ? mayHaveUnderflowed : decoded.catalog().leavesUnderflowPending(operation);
            if (flow instanceof Flow.Fail
                    || (machine.events() > events && (!operation.isTest() || operation.isIndirect()))) {
                breaks.add(new Break(next, calls, true));
            }
            Ending ending = null;
            if (operation.isInputOrOutput()) {
                machine.pause(
                        operation, node.point().typing() ? previous.operation().name() : null);
                ending = Ending.PAUSE;
            } else if (flow instanceof Flow.Skip) {
                ending = Ending.TEST;
            } else if (flow instanceof Flow.Jump jump) {
                calls = jump.call() ? program.calls().afterCall(calls, next.address()) : calls;
                next = node.towards(jump.target());
            } else if (flow instanceof Flow.Return back) {
                int target = back.rule().target(calls);
                next = target == ReturnRule.NEXT ? next : node.towards(target);
                ending = back.rule().stops(calls) ? Ending.FINAL_RETURN : null;
                calls = back.rule().after(calls);
            } else if (!(flow instanceof Flow.On)) {
                ending = flow instanceof Flow.Stop ? Ending.STOP : Ending.FAILURE;
            }
            if (ending != null) {
                if (ending != Ending.TEST && ending != Ending.PAUSE) {
                    machine.stop();
                }
                return new SymbolicRun(ending, machine, node, next, calls, breaks, work);
            }
            previous = node;
            node = program.node(next);
        }
    }

    Break end() {
        return new Break(next, calls, machine.lift());
    }

    /** Where a test leads when its question has this answer. */
    ProgramPoint after(boolean answer) {
        return answer != machine.isInverted() ? next : last.towards(((Flow.Skip) last.flow()).target());
    }
}
