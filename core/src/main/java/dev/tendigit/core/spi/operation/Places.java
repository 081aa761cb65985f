package dev.tendigit.core.spi.operation;

import dev.tendigit.core.StackRegister;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A set of the places in which a machine keeps something: what an operation reads or writes, or what is live. */
public final class Places {
    /** Register numbers lie below this. */
    public static final int MOST_REGISTERS = Long.SIZE;

    private static final List<String> PARTS = List.of("X", "Y", "Z", "T", "LAST X", "lift", "entry", "angle", "format");

    public static final Places NONE = new Places(0, 0);
    public static final Places X = of(StackRegister.X);
    public static final Places Y = of(StackRegister.Y);
    public static final Places Z = of(StackRegister.Z);
    public static final Places T = of(StackRegister.T);
    public static final Places LAST_X = of(StackRegister.LAST_X);

    /** The four levels, without LAST X. */
    public static final Places STACK = X.and(Y).and(Z).and(T);

    public static final Places LIFT = part("lift");

    /** Whether a number is open, and how it was typed. */
    public static final Places ENTRY = part("entry");

    public static final Places ANGLE = part("angle");
    public static final Places FORMAT = part("format");
    public static final Places FLAGS = new Places(-1 << PARTS.size(), 0);

    /** Every register of any model. */
    public static final Places REGISTERS = new Places(0, -1);

    public static final Places ALL = new Places(-1, -1);

    /** One bit for each of the named parts, and then one for each flag. */
    private final int parts;

    private final long registers;

    private Places(int parts, long registers) {
        this.parts = parts;
        this.registers = registers;
    }

    private static Places part(String name) {
        return new Places(1 << PARTS.indexOf(name), 0);
    }

    public static Places of(StackRegister level) {
        return new Places(1 << level.ordinal(), 0);
    }

    /** A flag, by its number from 0. */
    public static Places flag(int number) {
        return new Places(1 << (PARTS.size() + number), 0);
    }

    public static Places register(int number) {
        return registers(number, number);
    }

    public static Places registers(int first, int last) {
        Objects.checkFromToIndex(first, last + 1, MOST_REGISTERS);
        return new Places(0, -1L << first & -1L >>> (MOST_REGISTERS - 1 - last));
    }

    /** These and the others as well. */
    public Places and(Places others) {
        return new Places(parts | others.parts, registers | others.registers);
    }

    public Places without(Places others) {
        return new Places(parts & ~others.parts, registers & ~others.registers);
    }

    /** Those of these that are among the others too. */
    public Places among(Places others) {
        return new Places(parts & others.parts, registers & others.registers);
    }

    /** Whether all of the others are among these. */
    public boolean has(Places others) {
        return others.without(this).isEmpty();
    }

    public boolean hasAny(Places others) {
        return !among(others).isEmpty();
    }

    public boolean hasRegister(int number) {
        return number >= 0 && number < MOST_REGISTERS && (registers >> number & 1) != 0;
    }

    public boolean isEmpty() {
        return parts == 0 && registers == 0;
    }

    /** The numbers of the registers among these, in order. */
    public List<Integer> registerNumbers() {
        List<Integer> numbers = new ArrayList<>();
        for (long rest = registers; rest != 0; rest &= rest - 1) {
            numbers.add(Long.numberOfTrailingZeros(rest));
        }
        return numbers;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Places places && parts == places.parts && registers == places.registers;
    }

    @Override
    public int hashCode() {
        return 31 * parts + Long.hashCode(registers);
    }

    /** Such as {@code X, lift, flag 1, R3}. */
    @Override
    public String toString() {
        StringJoiner names = new StringJoiner(", ");
        for (int rest = parts; rest != 0; rest &= rest - 1) {
            int bit = Integer.numberOfTrailingZeros(rest);
            names.add(bit < PARTS.size() ? PARTS.get(bit) : "flag " + (bit - PARTS.size()));
        }
        for (int number : registerNumbers()) {
            names.add("R" + number);
        }
        return names.toString();
    }
}
