package dev.tendigit.core.internal.operation;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.internal.number.Packed;

/** What a {@link Function} works with besides its operands. */
public final class Registers {
    /** The storage registers, indexed by their numbers. */
    public final long[] storage;

    public AngleMode angle = AngleMode.DEG;

    /** Where a function with two results leaves the one for Y. */
    public long resultForY;

    public Registers(int count) {
        storage = new long[count];
    }

    /** The register that register 0 names by the integer part of its magnitude, or -1 if there is none. */
    public int indirect() {
        long pointer = storage[0];
        long number = Packed.exponent(pointer) < 3 ? Packed.fixed(pointer, 0) : Long.MAX_VALUE;
        return number < storage.length ? (int) number : -1;
    }
}
