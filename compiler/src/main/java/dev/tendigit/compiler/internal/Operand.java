package dev.tendigit.compiler.internal;

import org.jspecify.annotations.Nullable;

/**
 * A number in a local variable, with what is known of it before the program runs.
 *
 * @param packed whether it is sure to be packed, so that no short cut need be tried
 * @param constant its packed value, if that is known
 */
record Operand(Local local, boolean packed, @Nullable Long constant) {
    static Operand unknown(Local local) {
        return new Operand(local, false, null);
    }

    static Operand packed(Local local) {
        return new Operand(local, true, null);
    }

    /** A constant, which is held small if it can be. */
    static Operand constant(Local local, long number) {
        return new Operand(local, !FixedPoint.isSmall(FixedPoint.of(number)), number);
    }

    /** The same number, copied to another variable. */
    Operand in(Local other) {
        return new Operand(other, packed, constant);
    }

    void load(ClassEmitter code) {
        if (constant != null) {
            code.pushLong(FixedPoint.of(constant));
        } else {
            code.load(local);
        }
    }

    void loadPacked(ClassEmitter code) {
        if (constant != null) {
            code.pushLong(constant);
        } else {
            code.load(local);
            if (!packed) {
                code.call(FixedPoint.class, "packed", long.class);
            }
        }
    }
}
