package dev.tendigit.hp29c.internal;

import dev.tendigit.core.spi.rewriting.RewriteRules;
import java.util.Map;

/** How the HP-29C is programmed. */
final class Hp29cRewriteRules implements RewriteRules {
    @Override
    public Map<Sum, Integer> sums() {
        return Map.of(Sum.N, 10, Sum.X, 11, Sum.XX, 12, Sum.Y, 13, Sum.YY, 14, Sum.XY, 15);
    }
}
