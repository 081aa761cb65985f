package dev.tendigit.hp29c.internal;

import dev.tendigit.core.spi.craft.Craft;
import dev.tendigit.core.spi.craft.Formula;
import dev.tendigit.core.spi.operation.Function;
import dev.tendigit.hp29c.internal.arithmetic.Hp29cFunction;

/** How the HP-29C is programmed. */
final class Hp29cCraft implements Craft {
    @Override
    public int skippedSteps() {
        return 1;
    }

    @Override
    public int callsOnStarting(String label, int calls) {
        return ReturnStack.EMPTY;
    }

    @Override
    public boolean startsAtTopWithoutLabel() {
        return false;
    }

    @Override
    public Formula formulaOf(Function function) {
        if (function == Hp29cFunction.PERCENT) {
            return Formula.PERCENT;
        }
        if (function == Hp29cFunction.RECIPROCAL) {
            return Formula.RECIPROCAL;
        }
        return function.isDivision() ? Formula.QUOTIENT : Formula.OTHER;
    }
}
