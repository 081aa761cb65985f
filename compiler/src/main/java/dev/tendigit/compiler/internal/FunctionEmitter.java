package dev.tendigit.compiler.internal;

import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.LCMP;

import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Formula;
import dev.tendigit.core.spi.operation.FunctionSignature;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.Registers;
import dev.tendigit.core.spi.operation.SharedFunction;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;

/**
 * Writes the working out of a function into {@link Local#RESULT}: by a short cut on {@link FixedPoint} numbers, and failing
 * that on packed ones. Each place tests for the miss itself, so that the JVM keeps only the way that this place takes.
 */
final class FunctionEmitter {
    private final ClassEmitter code;
    private final ExitEmitter exits;
    private final boolean terse;

    /** A method that has this name both in {@link FixedPoint} and, but for division, in {@link Arithmetic}. */
    private record Call(String name, List<Operand> operands) {}

    FunctionEmitter(ClassEmitter code, ExitEmitter exits, boolean terse) {
        this.code = code;
        this.exits = exits;
        this.terse = terse;
    }

    private static @Nullable Call callOf(MathFunction function, Operand y, Operand x) {
        if (!(function instanceof SharedFunction shared)) {
            return function.formula() == Formula.QUOTIENT ? new Call("divide", List.of(y, x)) : null;
        }
        return switch (shared) {
            case ADD -> new Call("add", List.of(y, x));
            case SUBTRACT -> new Call("subtract", List.of(y, x));
            case MULTIPLY -> new Call("multiply", List.of(y, x));
            case SQUARE -> new Call("multiply", List.of(x, x));
            case INTEGER_PART -> new Call("integerPart", List.of(x));
            case FRACTION_PART -> new Call("fractionPart", List.of(x));
            default -> null;
        };
    }

    /** Hands the instruction back if the result is an error or out of range. */
    Operand apply(MathFunction function, Operand y, Operand x) {
        if (function == SharedFunction.ABSOLUTE) {
            x.load(code);
            code.call(Math.class, "abs", long.class);
            code.store(Local.RESULT);
            return new Operand(Local.RESULT, x.packed(), null);
        }
        Call call = callOf(function, y, x);
        Label done = new Label();
        boolean mayBeSmall = call != null && tryShortCut(call.name(), call.operands(), done);
        applyPacked(function, y, x);
        // This is how a program comes back to whole numbers, to count or point with.
        if (function == SharedFunction.INTEGER_PART) {
            makeResultSmall();
            mayBeSmall = true;
        }
        code.mark(done);
        return new Operand(Local.RESULT, !mayBeSmall, null);
    }

    /** Jumps if this method of {@link FixedPoint} has the result. Tells whether that was worth trying. */
    boolean tryShortCut(String name, List<Operand> operands, Label done) {
        for (Operand operand : operands) {
            if (terse || operand.packed()) {
                return false;
            }
        }
        for (Operand operand : operands) {
            operand.load(code);
        }
        code.call(FixedPoint.class, name, longs(operands.size()));
        code.op(DUP2);
        code.store(Local.RESULT);
        code.pushLong(FixedPoint.MISS);
        code.op(LCMP);
        code.jump(IFNE, done);
        return true;
    }

    /** As {@link #apply}, with no short cut. */
    void applyPacked(MathFunction function, Operand y, Operand x) {
        FunctionSignature signature = function.signature();
        Call call = function instanceof SharedFunction ? callOf(function, y, x) : null;
        if (call != null) {
            for (Operand operand : call.operands()) {
                operand.loadPacked(code);
            }
            code.call(Arithmetic.class, call.name(), longs(call.operands().size()));
        } else {
            packRegisters(signature.reads());
            code.pushObject(MathFunction.class, function);
            (signature.reads().has(Places.Y) ? y : OperationEmitter.ZERO).loadPacked(code);
            x.loadPacked(code);
            code.load(Local.REGISTERS);
            code.call(MathFunction.class, "apply", long.class, long.class, Registers.class);
        }
        code.store(Local.RESULT);
        if (signature.canFail() || signature.canLeaveRange()) {
            code.load(Local.RESULT);
            code.call(Packed.class, "inRange", long.class);
            code.jump(IFEQ, exits.handBack());
        }
    }

    void makeResultSmall() {
        code.load(Local.RESULT);
        code.call(FixedPoint.class, "of", long.class);
        code.store(Local.RESULT);
    }

    private void packRegisters(Places read) {
        if (read.hasAny(Places.REGISTERS)) {
            code.load(Local.STORAGE);
            code.pushObject(int[].class, OperationEmitter.numbersOf(read));
            code.call(FixedPoint.class, "pack", long[].class, int[].class);
        }
    }

    private static Class<?>[] longs(int count) {
        Class<?>[] types = new Class<?>[count];
        Arrays.fill(types, long.class);
        return types;
    }
}
