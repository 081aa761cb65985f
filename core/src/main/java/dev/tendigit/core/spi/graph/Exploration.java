package dev.tendigit.core.spi.graph;

import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.lowering.ProgramPoint;
import dev.tendigit.core.spi.lowering.ReturnRule;
import dev.tendigit.core.spi.operation.Control;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds a {@link Graph}, by following a program with every state of lift and of its calls that it can come to. */
final class Exploration {
    /** Recursion from many places can make millions of states. Beyond these, any return may go to any call. */
    private static final int MOST_STATES = 20_000;

    /** What is known of one instruction. */
    static final class Found {
        final Set<Edge> edges = new LinkedHashSet<>();
        boolean stops;
        boolean fails;
        boolean liftEnabled;
        boolean liftDisabled;
        int depth;
        final Set<Integer> calls = new HashSet<>();
    }

    private record State(Node node, int calls, boolean lift) {}

    private final Lowering program;
    private final int length;
    private final boolean exact;
    private final Function<Node, Flow> flows;
    private final Set<Integer> labelled;
    private final Map<Node, Found> found = new LinkedHashMap<>();
    private final Set<State> seen = new HashSet<>();
    private final Deque<State> open = new ArrayDeque<>();

    private Exploration(Lowering program, int length, Function<Node, Flow> flows, boolean exact) {
        this.flows = flows;
        this.program = program;
        this.length = length;
        this.exact = exact;
        labelled = program.labels().stream().map(Label::step).collect(Collectors.toSet());
    }

    static Map<Node, Found> of(Lowering program, int length, List<EntryPoint> starts, Function<Node, Flow> flows) {
        Exploration exploration = new Exploration(program, length, flows, true);
        if (!exploration.finishes(starts)) {
            exploration = new Exploration(program, length, flows, false);
            exploration.finishes(starts);
        }
        return exploration.found;
    }

    private boolean finishes(List<EntryPoint> starts) {
        for (EntryPoint start : starts) {
            reach(program.node(start.address()), start.calls(), true);
            reach(program.node(start.address()), start.calls(), false);
        }
        while (!open.isEmpty() && !(exact && seen.size() > MOST_STATES)) {
            State state = open.remove();
            Found here = about(state.node());
            here.calls.add(state.calls());
            here.liftEnabled |= state.lift();
            here.liftDisabled |= !state.lift();
            here.fails |= state.node().operation().footprint().canFail();
            here.depth = Math.max(
                    here.depth,
                    exact
                            ? program.calls().depth(state.calls())
                            : program.calls().levels());
            follow(state, flows.apply(state.node()));
        }
        return open.isEmpty();
    }

    private void follow(State state, Flow flow) {
        Node node = state.node();
        int calls = state.calls();
        if (flow instanceof Flow.On) {
            go(state, Edge.Kind.NEXT, node.next(), calls);
        } else if (flow instanceof Flow.Skip skip) {
            go(state, Edge.Kind.NEXT, node.next(), calls);
            go(state, Edge.Kind.SKIP, node.towards(skip.target()), calls);
        } else if (flow instanceof Flow.Jump jump) {
            int after =
                    jump.call() ? program.calls().afterCall(calls, node.next().address()) : calls;
            go(state, jump.call() ? Edge.Kind.CALL : Edge.Kind.JUMP, node.towards(jump.target()), after);
        } else if (flow instanceof Flow.Computed computed) {
            computed.choices().forEach(choice -> follow(state, choice));
        } else if (flow instanceof Flow.Lost lost) {
            follow(state, lost.instead());
        } else if (flow instanceof Flow.Return back) {
            goBack(state, back.rule());
        } else if (flow instanceof Flow.Stop) {
            // Unused memory may be all R/S, and nobody presses their way through that.
            stop(state, node.next(), calls, node.step() <= length || isInProgram(node.next()));
        } else {
            about(node).fails = true;
        }
    }

    private void goBack(State state, ReturnRule rule) {
        Node node = state.node();
        int target = rule.target(state.calls());
        ProgramPoint to = exact && target != ReturnRule.NEXT ? node.towards(target) : node.next();
        if (!exact || rule.stops(state.calls())) {
            boolean resumed = isInProgram(to) && !labelled.contains(program.stepAt(to.address()));
            stop(state, to, rule.after(state.calls()), resumed);
        }
        if (!exact || !rule.stops(state.calls())) {
            go(state, Edge.Kind.RETURN, to, rule.after(state.calls()));
        }
        if (!exact) {
            go(state, Edge.Kind.RETURN, node.towards(program.top()), state.calls());
            for (int step = 1; step <= program.capacity(); step++) {
                Node call = program.node(step);
                if (call.operation().action() == Control.GO_SUB) {
                    go(state, Edge.Kind.RETURN, node.towards(call.next().address()), state.calls());
                }
            }
        }
    }

    private boolean isInProgram(ProgramPoint point) {
        return program.stepAt(point.address()) <= length;
    }

    private void stop(State state, ProgramPoint next, int calls, boolean resumed) {
        about(state.node()).stops = true;
        if (resumed) {
            Node to = link(state.node(), Edge.Kind.RESUME, next);
            reach(to, calls, true);
            reach(to, calls, false);
        }
    }

    private void go(State state, Edge.Kind kind, ProgramPoint point, int calls) {
        reach(
                link(state.node(), kind, point),
                calls,
                state.node().operation().lift().after(state.lift()));
    }

    private Node link(Node from, Edge.Kind kind, ProgramPoint point) {
        Node to = program.node(point);
        about(from).edges.add(new Edge(from, kind, to));
        return to;
    }

    private void reach(Node node, int calls, boolean lift) {
        State state = new State(node, exact ? calls : program.calls().atTop(), lift);
        if (seen.add(state)) {
            open.add(state);
        }
    }

    private Found about(Node node) {
        return found.computeIfAbsent(node, unknown -> new Found());
    }
}
