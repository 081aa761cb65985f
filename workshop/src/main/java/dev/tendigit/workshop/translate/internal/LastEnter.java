package dev.tendigit.workshop.translate.internal;

import dev.tendigit.core.spi.graph.Edge;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Lift;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.StackMove;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds where it would show if the user's last ENTER no longer left lift disabled. */
final class LastEnter {
    /**
     * The levels that differ between the two stacks, before an instruction.
     *
     * @param usersLift whether lift is as the user left it. An ENTER that disabled it has lifted the stack already
     */
    private record Difference(Node node, Places levels, boolean usersLift) {}

    private final OriginalProgram original;
    private final Graph graph;
    private final List<Node> prompts;

    /** @param prompts the stops at which the program itself leaves lift disabled */
    LastEnter(OriginalProgram original, List<Node> prompts) {
        this.original = original;
        this.prompts = prompts;
        graph = original.graph();
    }

    /** Whether a difference in these levels after an instruction may be read or shown, in this run or a later one. */
    boolean shows(Node node, Places levels) {
        Deque<Difference> open = new ArrayDeque<>();
        Set<Difference> seen = new HashSet<>();
        boolean shows = passOn(node, levels, false, open);
        while (!shows && !open.isEmpty()) {
            Difference next = open.remove();
            shows = seen.add(next) && follow(next, open);
        }
        return shows;
    }

    private boolean follow(Difference before, Deque<Difference> open) {
        Node node = before.node();
        Operation operation = node.operation();
        Places after = operation
                .move(before.usersLift() || graph.liftMayBe(node, true))
                .after(before.levels())
                .and(operation
                        .move(before.usersLift() || !graph.liftMayBe(node, false))
                        .after(before.levels()));
        return operation.footprint().reads().hasAny(before.levels())
                || passOn(node, after, before.usersLift() && operation.lift() == Lift.NEUTRAL, open);
    }

    /** Tells whether the user sees the difference there. At a stop, keyed numbers may push it to any higher level. */
    private boolean passOn(Node node, Places levels, boolean usersLift, Deque<Difference> open) {
        if (!graph.mayStop(node)) {
            graph.edgesFrom(node).forEach(edge -> open.add(new Difference(edge.to(), levels, usersLift)));
            return levels.has(Places.X);
        }
        Places pushed = levels.and(StackMove.LIFT.after(levels));
        Places keyed = pushed.and(StackMove.LIFT.after(pushed));
        graph.edgesFrom(node)
                .forEach(edge -> open.add(
                        new Difference(edge.to(), keyed, edge.kind() == Edge.Kind.RESUME && !prompts.contains(node))));
        graph.starts()
                .forEach(start -> open.add(
                        new Difference(graph.program().node(start.address()), keyed, !prompts.contains(node))));
        return levels.hasAny(
                original.results().getOrDefault(node.step(), Places.NONE).and(Places.X));
    }
}
