package dev.tendigit.workshop.internal.rewriting;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.spi.graph.Edge;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Operation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Works out what holds before each instruction of a graph, from what holds at its starts. */
public final class ForwardFlow {
    /** What an operation makes of what held before it. */
    public interface Transfer<T> {
        T after(T before, Operation operation, boolean liftEnabled);
    }

    private ForwardFlow() {}

    /**
     * Follows the program until nothing changes.
     *
     * @param onResuming what is left after a stop, where the user may key anything
     * @param join what holds where two ways meet
     */
    public static <T> Map<Node, T> solve(
            Graph graph, T atStart, Transfer<T> transfer, UnaryOperator<T> onResuming, BinaryOperator<T> join) {
        Map<Node, T> known = new HashMap<>();
        graph.starts().forEach(start -> known.put(graph.program().node(start.address()), atStart));
        Deque<Node> open =
                graph.nodes().stream().filter(known::containsKey).collect(Collectors.toCollection(ArrayDeque::new));
        while (!open.isEmpty()) {
            Node node = open.remove();
            T before = requireNonNull(known.get(node));
            T after = join.apply(
                    transfer.after(before, node.operation(), graph.liftMayBe(node, true)),
                    transfer.after(before, node.operation(), !graph.liftMayBe(node, false)));
            for (Edge edge : graph.edgesFrom(node)) {
                T old = known.get(edge.to());
                if (!known.merge(edge.to(), edge.kind() == Edge.Kind.RESUME ? onResuming.apply(after) : after, join)
                        .equals(old)) {
                    open.add(edge.to());
                }
            }
        }
        return known;
    }
}
