package dev.tendigit.core.spi.operation;

import dev.tendigit.core.spi.number.Packed;

/** How a result comes about, on {@link Packed} numbers. */
public interface Function {
    /**
     * The result, rounded but not limited, or {@link Packed#ERROR}. A function of X alone ignores Y. Applying it twice
     * to the same operands must leave the registers as applying it once does.
     */
    long apply(long y, long x, Registers registers);
}
