package dev.tendigit.workshop.chart;

import dev.tendigit.core.spi.graph.Edge;
import dev.tendigit.core.spi.graph.EntryPoint;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A program's graph as a reader wants it. A call leads to its subroutine and to the step after it, so returns need no
 * arrows. An indirect jump leads to the labels only, though it could count its way to any step.
 */
final class ChartGraph {
    private final Graph graph;
    private final Map<Node, List<Edge>> from = new HashMap<>();
    private final Map<Node, Integer> waysIn = new HashMap<>();

    ChartGraph(Graph graph) {
        this.graph = graph;
        Deque<Node> open = new ArrayDeque<>();
        for (EntryPoint start : graph.starts()) {
            open.add(first(start));
            waysIn.merge(first(start), 2, Integer::sum);
        }
        while (!open.isEmpty()) {
            Node node = open.remove();
            if (!from.containsKey(node)) {
                from.put(node, edgesOf(node));
                for (Edge edge : from(node)) {
                    waysIn.merge(edge.to(), 1, Integer::sum);
                    open.add(edge.to());
                }
            }
        }
    }

    Node first(EntryPoint start) {
        return graph.program().node(start.address());
    }

    private List<Edge> edgesOf(Node node) {
        List<Edge> edges = new ArrayList<>(graph.edgesFrom(node));
        edges.removeIf(edge -> edge.kind() == Edge.Kind.RETURN && !(node.flow() instanceof Flow.Lost));
        if (node.flow() instanceof Flow.Computed) {
            edges.removeIf(edge -> graph.program().labels().stream()
                    .noneMatch(label ->
                            graph.program().stepAt(label.address()) == edge.to().step()));
        }
        Node after = graph.program().node(node.next());
        if (edges.stream().anyMatch(edge -> edge.kind() == Edge.Kind.CALL) && graph.reaches(after)) {
            edges.add(new Edge(node, Edge.Kind.NEXT, after));
        }
        return edges;
    }

    List<Edge> from(Node node) {
        return from.getOrDefault(node, List.of());
    }

    /** The runs of instructions that are only entered at the top and left at the end, in order of their steps. */
    List<List<Node>> blocks() {
        Set<Node> inner = new HashSet<>();
        from.keySet().forEach(node -> follower(node).ifPresent(inner::add));
        List<List<Node>> blocks = new ArrayList<>();
        for (Node node : graph.nodes()) {
            if (from.containsKey(node) && !inner.contains(node)) {
                List<Node> block = new ArrayList<>(List.of(node));
                for (Optional<Node> next = follower(node); next.isPresent(); next = follower(next.get())) {
                    block.add(next.get());
                }
                blocks.add(block);
            }
        }
        return blocks;
    }

    /** The instruction that shares a box with this one, if one does. A test, a call and a stop have their own. */
    private Optional<Node> follower(Node node) {
        if (!(node.flow() instanceof Flow.On) || from(node).size() != 1) {
            return Optional.empty();
        }
        Node next = from(node).get(0).to();
        boolean plain = next.flow() instanceof Flow.On || (next.flow() instanceof Flow.Jump jump && !jump.call());
        return plain && waysIn.getOrDefault(next, 0) == 1 && isUnused(node) == isUnused(next)
                ? Optional.of(next)
                : Optional.empty();
    }

    boolean isUnused(Node node) {
        return node.step() > graph.length();
    }
}
