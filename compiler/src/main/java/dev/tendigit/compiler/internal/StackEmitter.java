package dev.tendigit.compiler.internal;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.IFEQ;

import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.operation.Lift;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.StackMove;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/** Moves the stack in its local variables, and follows what is known of its levels and of lift within one block. */
final class StackEmitter {
    private final ClassEmitter code;
    private final Map<StackRegister, Operand> known = new EnumMap<>(StackRegister.class);
    private @Nullable Boolean liftEnabled;

    StackEmitter(ClassEmitter code) {
        this.code = code;
    }

    void forget() {
        forgetLevels();
        liftEnabled = null;
    }

    private void forgetLevels() {
        for (StackRegister level : StackRegister.values()) {
            known.put(level, Operand.unknown(Local.of(level)));
        }
    }

    Operand x() {
        return get(StackRegister.X);
    }

    Operand y() {
        return get(StackRegister.Y);
    }

    private Operand get(StackRegister level) {
        return requireNonNull(known.get(level));
    }

    /** Makes the operation's move. Where that takes new numbers, X gets the first, and any other level the second. */
    void move(Operation operation, Operand forX, Operand forOthers) {
        StackMove move = operation.move(liftEnabled != null && liftEnabled);
        if (liftEnabled == null && move != operation.move(true)) {
            // To recall with lift enabled is to lift, and then to recall without.
            Label lifted = new Label();
            code.load(Local.LIFT);
            code.jump(IFEQ, lifted);
            move(StackMove.LIFT, forX, forOthers);
            code.mark(lifted);
            forgetLevels();
        }
        move(move, forX, forOthers);
    }

    /** Every source is loaded before any level is stored, so the order cannot matter. */
    private void move(StackMove move, Operand forX, Operand forOthers) {
        Map<StackRegister, Operand> moved = new EnumMap<>(StackRegister.class);
        Deque<Local> targets = new ArrayDeque<>();
        for (StackRegister level : StackRegister.values()) {
            StackRegister source = move.source(level);
            if (source != level) {
                Operand number = source != null ? get(source) : level == StackRegister.X ? forX : forOthers;
                number.load(code);
                targets.push(Local.of(level));
                moved.put(level, number.in(Local.of(level)));
            }
        }
        for (Local target : targets) {
            code.store(target);
        }
        known.putAll(moved);
    }

    void setLift(Lift lift) {
        boolean after = lift.after(true);
        if (after == lift.after(false) && (liftEnabled == null || liftEnabled != after)) {
            code.pushInt(after ? 1 : 0);
            code.store(Local.LIFT);
            liftEnabled = after;
        }
    }
}
