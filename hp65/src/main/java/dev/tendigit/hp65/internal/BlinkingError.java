package dev.tendigit.hp65.internal;

import dev.tendigit.core.spi.math.classic.ClassicFunction;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.FailureEffect;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;
import dev.tendigit.core.spi.operation.Stack;
import dev.tendigit.hp65.internal.arithmetic.Hp65Function;
import dev.tendigit.hp65.internal.arithmetic.Sexagesimal;

/** An improper operation puts 0 in X, and leaves behind whatever it had moved by the time that it failed. */
enum BlinkingError implements FailureEffect {
    FAILURE;

    @Override
    public boolean staysOnStep() {
        return false;
    }

    @Override
    public void leave(Operation operation, Stack stack, Registers registers) {
        MathFunction function = operation.function();
        boolean dms = function == Hp65Function.ADD_DMS || function == Hp65Function.SUBTRACT_DMS;
        if (operation.action() == Effect.STORE_RESULT) {
            registers.storage[operation.operand()] = Packed.ZERO;
        } else {
            stack.lastX = stack.x;
        }
        if (function == ClassicFunction.POWER) {
            stack.y = stack.x;
        } else if (dms && !Sexagesimal.isTooLarge(stack.x) && Sexagesimal.isTooLarge(stack.y)) {
            stack.y = Packed.negatedIf(function == Hp65Function.SUBTRACT_DMS, Sexagesimal.degrees(stack.x));
        } else if (operation.action() == Effect.DROP && !(dms && Sexagesimal.isTooLarge(stack.x))) {
            stack.drop();
        }
        stack.x = Packed.ZERO;
    }

    /** The stack may have moved as it does after a result, or not at all. */
    @Override
    public Places needs(Operation operation, Places after) {
        Places left = after.without(Places.X);
        return left.and(operation.move(true).before(left));
    }
}
