package dev.tendigit.hp65.internal;

import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Cost;
import java.util.function.LongToIntFunction;

/** The real machine's times, in ticks, that belong to no row of the instruction table. */
final class ExtraTimes {
    static final int PREFIX = 20 * Cost.TICKS_PER_MILLISECOND;
    static final int SKIP = 18 * Cost.TICKS_PER_MILLISECOND;
    static final int MARKER = 65 * Cost.TICKS_PER_MILLISECOND / 10;

    private ExtraTimes() {}

    /** n! takes 180 ms for 10 and 935 ms for 69. This is what it needs beyond the former. */
    static final class Factors implements LongToIntFunction {
        private static final int PER_FACTOR = (935 - 180) * Cost.TICKS_PER_MILLISECOND / 59;

        @Override
        public int applyAsInt(long x) {
            boolean counted = x >= Packed.ZERO && Packed.exponent(x) < 2;
            return counted ? ((int) Math.min(69, Packed.fixed(x, 0)) - 10) * PER_FACTOR : 0;
        }
    }
}
