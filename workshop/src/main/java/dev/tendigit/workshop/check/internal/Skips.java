package dev.tendigit.workshop.check.internal;

import dev.tendigit.core.spi.lowering.Flow;
import dev.tendigit.core.spi.lowering.Node;
import java.util.List;

final class Skips {
    private Skips() {}

    /** Whether some test skips the first step of this instruction. */
    static boolean canSkip(Node node, List<Node> instructions) {
        return instructions.stream()
                .anyMatch(test -> test.flow() instanceof Flow.Skip skip
                        && test.next().address() <= node.step()
                        && (node.step() < skip.target()
                                || skip.target() < test.next().address()));
    }
}
