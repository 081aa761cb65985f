package dev.tendigit.core.spi.operation;

import dev.tendigit.core.spi.number.Packed;

/** What an operation does with a result that no register can hold. Unless it fails, it goes on with the nearest one. */
public enum OutOfRange {
    CLAMPS,
    OVERFLOW_STOPS,
    OVERFLOW_FAILS,

    /** Overflow and underflow both stop a program, once the operation is complete. */
    STOPS;

    /** Whether this result, which may be {@link Packed#ERROR}, makes the operation fail. */
    public boolean fails(long result) {
        return result == Packed.ERROR || (this == OVERFLOW_FAILS && Packed.overflows(result));
    }

    /** Whether this result, if it is no failure, stops a program. */
    public boolean stops(long result) {
        return this == STOPS ? !Packed.inRange(result) : this == OVERFLOW_STOPS && Packed.overflows(result);
    }
}
