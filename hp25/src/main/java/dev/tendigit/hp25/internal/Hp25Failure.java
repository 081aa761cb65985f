package dev.tendigit.hp25.internal;

import static dev.tendigit.core.spi.number.Packed.plain;

import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.FailureEffect;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;
import dev.tendigit.core.spi.operation.Stack;

/** What Error and OF leave behind. Error puts 0 in X and disables lift; OF limits the register that overflowed. */
enum Hp25Failure implements FailureEffect {
    FAILURE;

    @Override
    public void leave(Operation operation, Stack stack, Registers registers) {
        Action action = operation.action();
        MathFunction function = operation.function();
        if (function == Hp25Function.SIGMA_PLUS || function == Hp25Function.SIGMA_MINUS) {
            boolean takeAway = function == Hp25Function.SIGMA_MINUS;
            Hp25Statistics.addUntilOverflow(plain(stack.y), plain(stack.x), takeAway, registers.storage);
            stack.replaceX(takeAway ? Packed.withOtherSign(stack.x) : stack.x);
            return;
        }
        if (action == Effect.STORE_RESULT) {
            long result = function.apply(plain(registers.storage[operation.operand()]), plain(stack.x), registers);
            if (result != Packed.ERROR) {
                registers.storage[operation.operand()] = Packed.limit(result);
                return;
            }
            stack.x = Packed.ZERO;
        } else if (action == Effect.RECALL_RESULT) {
            stack.recall(Packed.ZERO);
        } else {
            stack.replaceX(Packed.ZERO);
        }
        if (action == Effect.DROP) {
            stack.drop();
        }
        stack.liftEnabled = false;
    }

    /** The stack moves as it does after a result. What OF leaves in place is needed too. */
    @Override
    public Places needs(Operation operation, Places after) {
        return after.and(operation.move(true).before(after))
                .and(operation.action() == Effect.RECALL_RESULT ? Places.LIFT : Places.NONE);
    }
}
