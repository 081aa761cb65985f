package dev.tendigit.core.spi.operation;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;

/** What a {@link Function} works with besides its operands. */
public final class Registers {
    /** The storage registers, indexed by their numbers. */
    public final long[] storage;

    public AngleMode angle = AngleMode.DEG;

    /** Where a function with two results leaves the one for Y. */
    public long resultForY;

    /** The first number that names no register. */
    private final long beyond;

    public Registers(int count) {
        storage = new long[count];
        beyond = Packed.round(count, 0);
    }

    /** The register that register 0 names by the integer part of its magnitude, or -1 if there is none. */
    public int indirect() {
        long pointer = Math.abs(storage[0]);
        return pointer < beyond ? (int) PowersOfTen.divide(Packed.mantissa(pointer), 9 - Packed.exponent(pointer)) : -1;
    }
}
