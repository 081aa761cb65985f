package dev.tendigit.workshop.check.internal;

import dev.tendigit.core.spi.graph.EntryPoint;
import dev.tendigit.core.spi.graph.Nesting;
import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where a program's indirect jumps and calls lead: for certain, where it has just stored a constant, or else by a guess. */
final class IndirectJumps {
    private final Lowering program;
    private final int length;
    private final List<Node> instructions;
    private final Map<Node, Flow> guesses = new HashMap<>();

    IndirectJumps(Lowering program, int length) {
        this.program = program;
        this.length = length;
        instructions = program.instructions(length);
    }

    /** An instruction's flow. A call whose target is not known goes straight on, as does what must fail; such a jump leads nowhere. */
    Flow certain(Node node) {
        Flow known = known(node);
        if (known != null) {
            return known instanceof Flow.Fail ? Flow.ON : known;
        }
        return node.operation().action() == Control.GO_SUB ? Flow.ON : Flow.FAIL;
    }

    /** The same, but where the target is not known, any label may be it. */
    Flow guessed(Node node) {
        return node.flow() instanceof Flow.Computed computed && known(node) == null
                ? guesses.computeIfAbsent(node, unknown -> guess(node, computed))
                : certain(node);
    }

    /** An instruction's flow, or null if it is indirect and no constant is stored for it on the one straight way here. */
    @Nullable
    Flow known(Node node) {
        if (!(node.flow() instanceof Flow.Computed computed)) {
            return node.flow();
        }
        Places index = Places.register(node.operation().operand());
        boolean stored = false;
        for (int i = instructions.indexOf(node) - 1; i >= 0; i--) {
            Node earlier = instructions.get(i);
            Operation operation = earlier.operation();
            if (!(earlier.flow() instanceof Flow.On)
                    || operation.action() == Control.LABEL
                    || Skips.canSkip(earlier, instructions)) {
                return null;
            }
            if (stored) {
                return operation.action() == Effect.NUMBER ? computed.choose(operation.number()) : null;
            }
            stored = operation.footprint().writes().has(index);
            if (stored && (operation.action() != Effect.STORE || operation.isIndirect())) {
                return null;
            }
        }
        return null;
    }

    /** A call is not taken to be meant for a label that leads back to it. */
    private Flow guess(Node node, Flow.Computed computed) {
        List<Flow> likely = new ArrayList<>(List.of(certain(node)));
        for (Flow choice : computed.choices()) {
            if (choice instanceof Flow.Jump jump
                    && isLabel(jump.target())
                    && !(jump.call() && leadsTo(node, jump.target()))) {
                likely.add(choice);
            }
        }
        return new Flow.Computed(0, likely);
    }

    private boolean isLabel(int address) {
        return program.labels().stream().anyMatch(label -> label.address() == address);
    }

    private boolean leadsTo(Node node, int address) {
        List<EntryPoint> start =
                List.of(new EntryPoint("", address, program.calls().atLabel()));
        return new Nesting(
                        program, length, start, each -> each.flow() instanceof Flow.Return ? Flow.FAIL : certain(each))
                .reached()
                .contains(node);
    }
}
