package dev.tendigit.formats.internal.source;

import dev.tendigit.core.spi.graph.EntryPoint;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.graph.Nesting;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.program.Listing;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The places where a program's steps do something other than its statements would seem to say. Reading a source warns
 * of a statement there unless it is in brackets, and writing one puts it in brackets. Steps count from 1.
 */
final class Pitfalls {
    private final Lowering program;
    private final List<Node> instructions;
    private final Set<Integer> lostCalls = new HashSet<>();

    Pitfalls(Listing listing) {
        program = Graph.lower(listing);
        int length = listing.instructions().size();
        instructions = program.instructions(length);
        if (!program.calls().forgetsOldest() && !listing.names().labels().isEmpty()) {
            for (Node call : new Nesting(program, length, EntryPoint.all(program), Node::flow).callsTooDeep()) {
                // A call just before a return ends the routine whether or not it comes back.
                if (!(program.node(call.next()).flow() instanceof Flow.Return)) {
                    lostCalls.add(call.step());
                }
            }
        }
    }

    /** A test whose skip, or a jump whose target, is one of these steps, but for the first; or null. */
    @Nullable
    Node skipInto(int first, int count) {
        for (Node node : instructions) {
            int landing = node.flow() instanceof Flow.Skip skip
                    ? program.stepAt(skip.target())
                    : node.flow() instanceof Flow.Jump jump && program.labels().isEmpty() ? jump.target() : 0;
            if (landing > first && landing < first + count) {
                return node;
            }
        }
        return null;
    }

    /** Whether the step is a call inside a subroutine, on a machine that does not remember where it came from. */
    boolean cannotReturn(int step) {
        return lostCalls.contains(step);
    }

    /** The first instruction that reaches a register through the index register, or null. */
    @Nullable
    Node indirectAccess() {
        return instructions.stream()
                .filter(node -> node.operation().isIndirect()
                        && node.operation().action() != Effect.DISPLAY_DIGITS
                        && !node.operation().registers().isEmpty())
                .findFirst()
                .orElse(null);
    }
}
