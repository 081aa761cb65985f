package dev.tendigit.core.spi.operation;

import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.number.Packed;

/** The four-level stack with LAST X, as {@link Packed} numbers. */
public final class Stack {
    public long x;
    public long y;
    public long z;
    public long t;
    public long lastX;
    public boolean liftEnabled;

    public void copy(Stack other) {
        x = other.x;
        y = other.y;
        z = other.z;
        t = other.t;
        lastX = other.lastX;
        liftEnabled = other.liftEnabled;
    }

    public void lift() {
        t = z;
        z = y;
        y = x;
    }

    /** Brings a number into X, lifting the stack if lift is enabled. */
    public void recall(long value) {
        if (liftEnabled) {
            lift();
        }
        x = value;
    }

    /** Puts a function's result in X, and the old X in LAST X. */
    public void replaceX(long result) {
        lastX = x;
        x = result;
    }

    /** Moves Z and T down one level; T stays as well. */
    public void drop() {
        y = z;
        z = t;
    }

    public void exchange() {
        long old = x;
        x = y;
        y = old;
    }

    public void rollDown() {
        long old = x;
        x = y;
        drop();
        t = old;
    }

    public void rollUp() {
        long old = t;
        lift();
        x = old;
    }

    /** Clears the four levels, but not LAST X. */
    public void clear() {
        x = y = z = t = Packed.ZERO;
    }

    public long get(StackRegister level) {
        return switch (level) {
            case X -> x;
            case Y -> y;
            case Z -> z;
            case T -> t;
            case LAST_X -> lastX;
        };
    }

    public void set(StackRegister level, long value) {
        switch (level) {
            case X -> x = value;
            case Y -> y = value;
            case Z -> z = value;
            case T -> t = value;
            case LAST_X -> lastX = value;
        }
    }
}
