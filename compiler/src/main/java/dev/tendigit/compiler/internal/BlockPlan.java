package dev.tendigit.compiler.internal;

import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Which instructions of a program are compiled, and where its blocks start. Control comes into a block only at its
 * start, and the interpreter can hand over at any such start.
 */
final class BlockPlan {
    final Lowering program;
    final int first;
    final int last;

    /** The addresses at which blocks start. */
    final SortedSet<Integer> starts = new TreeSet<>();

    /** The addresses to which calls return. */
    final SortedSet<Integer> returns = new TreeSet<>();

    private final Set<Node> reached = new HashSet<>();
    private final Deque<Node> open = new ArrayDeque<>();
    private Places registers = Places.NONE;
    private int steps;

    BlockPlan(Lowering program) {
        this(program, 1, program.capacity());
    }

    /** A plan that compiles only the instructions that start at the steps from {@code first} to {@code last}. */
    BlockPlan(Lowering program, int first, int last) {
        this.program = program;
        this.first = first;
        this.last = last;
        reach(program.node(program.top()), true);
        for (Label label : program.labels()) {
            reach(program.node(label.address()), true);
        }
        if (program.labels().isEmpty()) {
            // Then jumps name steps, and the user may start at any. Every loop is entered at a jump's target.
            for (Node node : program.instructions(program.capacity())) {
                if (node.flow() instanceof Flow.Jump jump) {
                    reach(program.node(jump.target()), true);
                }
            }
        }
        while (!open.isEmpty()) {
            explore(open.remove());
        }
    }

    private void explore(Node node) {
        Flow flow = flowOf(node);
        boolean compiled = compiles(node);
        boolean runsOn = compiled && (flow instanceof Flow.On || flow instanceof Flow.Skip) && !mayRepeat(node);
        boolean calls = node.operation().action() == Control.GO_SUB;
        if (calls) {
            returns.add(node.next().address());
        }
        // What follows a stop or a return is reached by R/S.
        if (calls || !(flow instanceof Flow.Jump || flow instanceof Flow.Computed)) {
            reach(program.node(node.next()), !runsOn);
        }
        for (int target : targets(flow)) {
            reach(program.node(node.towards(target)), true);
        }
        if (compiled) {
            steps += node.steps().size();
            registers = registers.and(registersOf(node.operation()));
        }
    }

    private void reach(Node node, boolean startsBlock) {
        boolean isNew = reached.add(node);
        if (isNew) {
            open.add(node);
        }
        if ((startsBlock || !isNew) && compiles(node)) {
            starts.add(node.point().address());
        }
    }

    private static List<Integer> targets(Flow flow) {
        List<Integer> targets = new ArrayList<>();
        if (flow instanceof Flow.Skip skip) {
            targets.add(skip.target());
        } else if (flow instanceof Flow.Jump jump) {
            targets.add(jump.target());
        } else if (flow instanceof Flow.Computed computed) {
            for (Flow choice : computed.choices()) {
                targets.addAll(targets(choice));
            }
        }
        return targets;
    }

    private static Places registersOf(Operation operation) {
        // Zero is the same in both forms.
        return operation.action() == Effect.CLEAR_REGISTERS
                ? Places.NONE
                : operation.footprint().reads().and(operation.footprint().writes());
    }

    /** Where an instruction leads, with a missing label allowed for. */
    static Flow flowOf(Node node) {
        return node.flow() instanceof Flow.Lost lost ? lost.instead() : node.flow();
    }

    /** Compiled code shows nothing, never stops or fails, and knows of no pending prefix, open number or minus zero. */
    boolean compiles(Node node) {
        Operation operation = node.operation();
        Flow flow = flowOf(node);
        return node.step() >= first
                && node.step() <= last
                && !(flow instanceof Flow.Stop || flow instanceof Flow.Fail)
                && !operation.isInputOrOutput()
                && !(operation.action() instanceof EntryKey)
                && Packed.inRange(operation.number())
                && operation.number() != Packed.MINUS_ZERO
                && node.point().isPlain()
                && (flow instanceof Flow.On ? program.node(node.next()).point() : node.next()).isPlain();
    }

    /** Whether control may go from here to this step or an earlier one. Every loop has such an instruction. */
    boolean mayRepeat(Node node) {
        Flow flow = flowOf(node);
        boolean back = flow instanceof Flow.Return || program.stepAt(node.next().address()) <= node.step();
        for (int target : targets(flow)) {
            back |= program.stepAt(target) <= node.step();
        }
        return back;
    }

    /** The registers that compiled code may hold in {@link FixedPoint} form. */
    Places registers() {
        return registers;
    }

    /** No way through the code has more steps than this before it comes to an instruction that may repeat. */
    int longestStretch() {
        return steps;
    }
}
