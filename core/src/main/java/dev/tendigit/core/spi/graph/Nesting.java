package dev.tendigit.core.spi.graph;

import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Control;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A program as its author meant it, one level of subroutine at a time. Unlike the machine, it comes back from a call that
 * is too deep and carries on past a missing label, so that the steps which one mistake cuts off do not look like another.
 */
public final class Nesting {
    private final Lowering program;
    private final int length;
    private final Function<Node, Flow> flows;
    private final Map<Integer, Boolean> returning = new HashMap<>();
    private final Set<Node> reached = new HashSet<>();
    private final List<Node> tooDeep;

    /** Follows a program from these starts, with each instruction taken to lead where the function says. */
    public Nesting(Lowering program, int length, List<EntryPoint> starts, Function<Node, Flow> flows) {
        this.program = program;
        this.length = length;
        this.flows = flows;
        Set<Integer> entries = starts.stream().map(EntryPoint::address).collect(Collectors.toCollection(HashSet::new));
        for (int depth = 0; depth < program.calls().levels(); depth++) {
            entries = calledFrom(level(entries, depth == 0 ? Flow.STOP : Flow.FAIL));
        }
        List<Node> deepest = level(entries, Flow.FAIL);
        while (entries.addAll(calledFrom(deepest))) {
            deepest = level(entries, Flow.FAIL);
        }
        tooDeep = deepest.stream()
                .filter(node ->
                        node.operation().action() == Control.GO_SUB && !(flows.apply(node) instanceof Flow.Lost))
                .toList();
    }

    /** The instructions to which some way leads. R/S after a final return is such a way. */
    public Set<Node> reached() {
        return reached;
    }

    /** The calls that can be met when the machine remembers all the calls that it can. */
    public List<Node> callsTooDeep() {
        return tooDeep;
    }

    /** Whether what a call leads to may come to a return. One whose target is not known may. */
    public boolean mayReturn(Node call) {
        return !(flows.apply(call) instanceof Flow.Jump jump) || mayReturn(jump.target());
    }

    private boolean mayReturn(int address) {
        return returning.computeIfAbsent(
                address,
                start -> walk(Set.of(start), Flow.FAIL, call -> true).stream()
                        .anyMatch(node -> node.flow() instanceof Flow.Return || node.flow() instanceof Flow.Computed));
    }

    private List<Node> level(Set<Integer> entries, Flow atReturn) {
        List<Node> nodes = walk(entries, atReturn, this::mayReturn);
        reached.addAll(nodes);
        return nodes;
    }

    /** The instructions of these routines, without those of their subroutines. */
    private List<Node> walk(Set<Integer> entries, Flow atReturn, IntPredicate returns) {
        List<EntryPoint> starts = entries.stream()
                .map(address -> new EntryPoint("", address, program.calls().atLabel()))
                .toList();
        Graph graph = Graph.of(
                program,
                length,
                starts,
                node -> node.step() > length ? Flow.FAIL : withinLevel(flows.apply(node), atReturn, returns));
        return graph.nodes().stream().filter(node -> node.step() <= length).toList();
    }

    private static Flow withinLevel(Flow flow, Flow atReturn, IntPredicate returns) {
        if (flow instanceof Flow.Jump jump && jump.call()) {
            return returns.test(jump.target()) ? Flow.ON : Flow.FAIL;
        }
        if (flow instanceof Flow.Computed computed) {
            return new Flow.Computed(
                    computed.least(),
                    computed.choices().stream()
                            .map(choice -> withinLevel(choice, atReturn, returns))
                            .toList());
        }
        return flow instanceof Flow.Lost ? Flow.ON : flow instanceof Flow.Return ? atReturn : flow;
    }

    private Set<Integer> calledFrom(List<Node> nodes) {
        return nodes.stream()
                .map(flows)
                .flatMap(flow -> flow instanceof Flow.Computed computed ? computed.choices().stream() : Stream.of(flow))
                .flatMap(flow ->
                        flow instanceof Flow.Jump jump && jump.call() ? Stream.of(jump.target()) : Stream.empty())
                .collect(Collectors.toCollection(HashSet::new));
    }
}
