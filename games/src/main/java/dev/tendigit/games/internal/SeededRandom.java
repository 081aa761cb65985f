package dev.tendigit.games.internal;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;

/** The games' random numbers: s becomes FRAC((s + π)²), in the ten digits that both calculators get. */
public final class SeededRandom {
    private long state;

    public SeededRandom(Decimal seed) {
        state = Packed.plain(checked(seed).bits());
    }

    private static Decimal checked(Decimal seed) {
        if (seed.compareTo(Decimal.ZERO) < 0 || seed.bits() >= Packed.ONE) {
            throw new InputException("a seed is at least 0 and below 1, unlike "
                    + seed.toBigDecimal().toPlainString());
        }
        return seed;
    }

    /** The keys that type a seed. Zero needs care: on the HP-29C, EEX would turn it into 1. */
    public static String keysOf(Decimal seed) {
        return checked(seed).isZero() ? "0" : seed.toString();
    }

    /** The next number times a factor, both packed. */
    public long times(long factor) {
        long sum = Arithmetic.add(state, Packed.PI);
        state = Arithmetic.fractionPart(Arithmetic.multiply(sum, sum));
        return Arithmetic.multiply(state, factor);
    }
}
