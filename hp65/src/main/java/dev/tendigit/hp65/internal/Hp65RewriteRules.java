package dev.tendigit.hp65.internal;

import dev.tendigit.core.spi.lowering.CallStack;
import dev.tendigit.core.spi.rewriting.RewriteRules;

/** How the HP-65 is programmed. */
final class Hp65RewriteRules implements RewriteRules {
    @Override
    public int skippedSteps() {
        return 2;
    }

    /** A letter key leaves a return point standing. A digit is reached by GTO and R/S, which change nothing at all. */
    @Override
    public int callsOnStarting(CallStack rules, String label, int calls) {
        return Character.isDigit(label.charAt(0))
                ? calls
                : ReturnPoint.of(ReturnPoint.back(calls), ReturnPoint.Mode.STOP);
    }

    @Override
    public boolean startsAtTopWithoutLabel() {
        return true;
    }
}
