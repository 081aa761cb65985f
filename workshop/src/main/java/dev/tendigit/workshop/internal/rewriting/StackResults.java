package dev.tendigit.workshop.internal.rewriting;

import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.StackMove;
import java.util.HashMap;
import java.util.Map;

/**
 * The levels of the stack that may hold a result for the user, on some way to an instruction.
 *
 * @param unused what the program has put there, and has not stored, tested or shown since
 * @param arranged what it has just exchanged, and so wants where it is, used or not
 */
public record StackResults(Places unused, Places arranged) {
    private static final StackResults NONE = new StackResults(Places.NONE, Places.NONE);
    private static final Places X_AND_Y = Places.X.and(Places.Y);

    /** By the step of each R/S and final return. */
    public static Map<Integer, Places> atStops(Graph graph) {
        Map<Integer, Places> results = new HashMap<>();
        ForwardFlow.solve(graph, NONE, StackResults::after, stopped -> NONE, StackResults::or)
                .forEach((node, before) -> {
                    if (graph.mayStop(node)) {
                        results.merge(
                                node.step(), before.unused.and(before.arranged).among(Places.STACK), Places::and);
                    }
                });
        return results;
    }

    private StackResults or(StackResults other) {
        return new StackResults(unused.and(other.unused), arranged.and(other.arranged));
    }

    private StackResults after(Operation operation, boolean lift) {
        StackMove move = operation.move(lift);
        if (move == StackMove.NONE) {
            return new StackResults(unused.without(operation.footprint().reads()), arranged);
        }
        Places put = operation.action() == Effect.ENTER
                ? X_AND_Y
                : operation.action() == Effect.LAST_X ? Places.X : move.fresh();
        Places arrangedNow =
                move == StackMove.EXCHANGE ? X_AND_Y : move.changed().has(Places.Y) ? Places.NONE : arranged;
        return new StackResults(move.after(unused).and(put), arrangedNow);
    }
}
