package dev.tendigit.core.spi.operation;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.number.PowersOfTen;
import java.util.List;

/** What operations work with besides the stack: the storage registers, the flags and the modes. */
public final class Registers {
    private static final long BEYOND = Packed.round(Places.MOST_REGISTERS, 0);

    private static final List<DisplayFormat.Style> STYLES = List.of(DisplayFormat.Style.values());

    /** The storage registers, indexed by their numbers. */
    public final long[] storage;

    public AngleMode angle = AngleMode.DEG;

    public DisplayFormat format = DisplayFormat.FRESH;

    /** Where a function with two results leaves the one for Y. */
    public long resultForY;

    /** One bit for each flag, at its number. */
    private int flags;

    public Registers(int count) {
        storage = new long[count];
    }

    /** The register that the index register names by the integer part of its magnitude, or -1 unless it is allowed. */
    public int namedBy(int indexRegister, Places allowed) {
        long pointer = Math.abs(storage[indexRegister]);
        if (pointer >= BEYOND) {
            return -1;
        }
        int number = (int) PowersOfTen.divide(Packed.mantissa(pointer), 9 - Packed.exponent(pointer));
        return allowed.hasRegister(number) ? number : -1;
    }

    public void copy(Registers other) {
        System.arraycopy(other.storage, 0, storage, 0, storage.length);
        angle = other.angle;
        format = other.format;
        flags = other.flags;
    }

    public void clear(Places cleared) {
        for (int number = 0; number < storage.length; number++) {
            storage[number] = cleared.hasRegister(number) ? Packed.ZERO : storage[number];
        }
    }

    /** Exchanges so many registers from 0 on with the same number after them. */
    public void exchangeBanks(int size) {
        for (int number = 0; number < size; number++) {
            long first = storage[number];
            storage[number] = storage[number + size];
            storage[number + size] = first;
        }
    }

    public void setStyle(int ordinal) {
        format = new DisplayFormat(STYLES.get(ordinal), format.digits());
    }

    public void setDigits(int digits) {
        format = new DisplayFormat(format.style(), digits);
    }

    /** Tells whether a flag was set, and clears it. */
    public boolean takeFlag(int number) {
        boolean set = flag(number);
        setFlag(number, false);
        return set;
    }

    public boolean flag(int number) {
        return (flags >> number & 1) != 0;
    }

    public void setFlag(int number, boolean on) {
        flags = on ? flags | 1 << number : flags & ~(1 << number);
    }
}
