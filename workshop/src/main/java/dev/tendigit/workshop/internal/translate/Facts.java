package dev.tendigit.workshop.internal.translate;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.graph.Edge;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Footprint;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.SharedFunction;
import dev.tendigit.core.spi.operation.StackMove;
import dev.tendigit.core.spi.rewriting.Idiom;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What is known of the numbers before an instruction, on every way to it. The user may change any of them at a stop.
 *
 * @param inexact the places whose last digits may differ between the machines
 */
record Facts(Places whole, Places positive, Places inexact) {
    private static final Facts NONE = new Facts(Places.NONE, Places.NONE, Places.NONE);
    private static final Set<MathFunction> KEEP_WHOLE = Set.of(
            SharedFunction.ADD,
            SharedFunction.SUBTRACT,
            SharedFunction.MULTIPLY,
            SharedFunction.SQUARE,
            SharedFunction.ABSOLUTE);
    private static final Set<MathFunction> KEEP_POSITIVE = Set.of(
            SharedFunction.ADD,
            SharedFunction.MULTIPLY,
            SharedFunction.SQUARE,
            SharedFunction.ABSOLUTE,
            SharedFunction.SQUARE_ROOT);

    /** The facts before each instruction of a graph, in which these operations may give other last digits. */
    static Map<Node, Facts> of(Graph graph, Predicate<Operation> isInexact) {
        Map<Node, Facts> known = new HashMap<>();
        graph.starts().forEach(start -> known.put(graph.program().node(start.address()), NONE));
        Deque<Node> open =
                graph.nodes().stream().filter(known::containsKey).collect(Collectors.toCollection(ArrayDeque::new));
        while (!open.isEmpty()) {
            Node node = open.remove();
            Operation operation = node.operation();
            Facts before = requireNonNull(known.get(node));
            boolean inexact = isInexact.test(operation);
            Facts after = before.after(operation, graph.liftMayBe(node, true), inexact)
                    .or(before.after(operation, !graph.liftMayBe(node, false), inexact));
            for (Edge edge : graph.edgesFrom(node)) {
                Facts old = known.get(edge.to());
                if (!known.merge(edge.to(), edge.kind() == Edge.Kind.RESUME ? after.or(NONE) : after, Facts::or)
                        .equals(old)) {
                    open.add(edge.to());
                }
            }
        }
        return known;
    }

    boolean satisfy(Idiom.Proviso proviso, Operation operation) {
        return switch (proviso) {
            case NONE -> true;
            case WHOLE_COUNTER -> whole.hasRegister(operation.operand());
            case POSITIVE_Y -> positive.has(Places.Y);
        };
    }

    private Facts or(Facts other) {
        return new Facts(whole.among(other.whole), positive.among(other.positive), inexact.and(other.inexact));
    }

    private Facts after(Operation operation, boolean lift, boolean isInexact) {
        Action action = operation.action();
        MathFunction function = operation.function();
        Footprint footprint = operation.footprint();
        Places reads = footprint.reads();
        boolean copies = action == Effect.RECALL || action == Effect.STORE;
        boolean clears = action == Effect.CLEAR_X || action == Effect.CLEAR_STACK || action == Effect.CLEAR_REGISTERS;
        boolean counts = action == Control.COUNT_DOWN || action == Control.COUNT_UP;
        boolean isWhole = action == Effect.NUMBER
                ? Arithmetic.isInteger(operation.number())
                : clears
                        || function == SharedFunction.INTEGER_PART
                        || (whole.has(reads)
                                && (copies || counts || action == Effect.NEGATE || KEEP_WHOLE.contains(function)));
        boolean isPositive = action == Effect.NUMBER
                ? operation.number() > 0
                : positive.has(reads)
                        && (copies || function.formula() == Formula.QUOTIENT || KEEP_POSITIVE.contains(function));
        StackMove move = operation.move(lift);
        Places made = move.fresh().and(footprint.writes().among(Places.REGISTERS));
        return new Facts(
                moved(whole, move, made, isWhole),
                moved(positive, move, made, isPositive),
                moved(inexact, move, made, isInexact || inexact.hasAny(reads)));
    }

    private static Places moved(Places before, StackMove move, Places made, boolean holdsOfMade) {
        Places after = before.among(Places.REGISTERS);
        for (StackRegister level : StackRegister.values()) {
            StackRegister source = move.source(level);
            after = source != null && before.has(Places.of(source)) ? after.and(Places.of(level)) : after;
        }
        return holdsOfMade ? after.and(made) : after.without(made);
    }
}
