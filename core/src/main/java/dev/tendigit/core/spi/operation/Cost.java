package dev.tendigit.core.spi.operation;

import dev.tendigit.core.AngleMode;
import java.util.function.LongToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The real machine's time for an operation in a program. It is counted in whole ticks, so that sums are exact.
 *
 * @param ticks the usual time
 * @param inRadians the time in RAD mode
 * @param inMantissa the time of a typing key while a mantissa is open
 * @param inExponent the same, while an exponent is open
 * @param byX what to add for the number in X, if that matters
 */
public record Cost(
        int ticks,
        int inRadians,
        int inMantissa,
        int inExponent,
        @Nullable LongToIntFunction byX) {
    public static final int TICKS_PER_MILLISECOND = 10;

    /** No step but a pause takes as long as this, with its search or its skip. */
    public static final int MOST_TICKS = 1 << 16;

    public static Cost ofTicks(int ticks) {
        return new Cost(ticks, ticks, ticks, ticks, null);
    }

    public static Cost ofMillis(int millis) {
        return ofTicks(millis * TICKS_PER_MILLISECOND);
    }

    public Cost plus(int more) {
        return new Cost(ticks + more, inRadians + more, inMantissa + more, inExponent + more, byX);
    }

    public Cost lessInRadians(int millis) {
        return new Cost(ticks, ticks - millis * TICKS_PER_MILLISECOND, inMantissa, inExponent, byX);
    }

    public Cost whileTyping(int mantissaMillis, int exponentMillis) {
        return new Cost(
                ticks, inRadians, mantissaMillis * TICKS_PER_MILLISECOND, exponentMillis * TICKS_PER_MILLISECOND, byX);
    }

    public Cost plusByX(LongToIntFunction more) {
        return new Cost(ticks, inRadians, inMantissa, inExponent, more);
    }

    /** The time in this mode and with this X, unless the operation carries on a number. */
    public int ticks(AngleMode angle, long x) {
        return (angle == AngleMode.RAD ? inRadians : ticks) + (byX == null ? 0 : byX.applyAsInt(x));
    }

    /** The time of a typing key that carries on a number. */
    public int ticksWhileTyping(boolean exponentOpen) {
        return exponentOpen ? inExponent : inMantissa;
    }
}
