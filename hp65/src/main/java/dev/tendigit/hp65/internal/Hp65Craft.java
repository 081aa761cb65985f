package dev.tendigit.hp65.internal;

import dev.tendigit.core.spi.craft.Craft;
import dev.tendigit.core.spi.craft.Formula;
import dev.tendigit.core.spi.operation.Function;
import dev.tendigit.hp65.internal.arithmetic.Hp65Function;

/** How the HP-65 is programmed. */
final class Hp65Craft implements Craft {
    @Override
    public int skippedSteps() {
        return 2;
    }

    /** A letter key leaves a return point standing. A digit is reached by GTO and R/S, which change nothing at all. */
    @Override
    public int callsOnStarting(String label, int calls) {
        return Character.isDigit(label.charAt(0))
                ? calls
                : ReturnPoint.of(ReturnPoint.back(calls), ReturnPoint.Mode.STOP);
    }

    @Override
    public boolean startsAtTopWithoutLabel() {
        return true;
    }

    @Override
    public Formula formulaOf(Function function) {
        if (function == Hp65Function.RECIPROCAL) {
            return Formula.RECIPROCAL;
        }
        return function.isDivision() ? Formula.QUOTIENT : Formula.OTHER;
    }
}
