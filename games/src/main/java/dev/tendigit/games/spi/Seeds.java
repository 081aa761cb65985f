package dev.tendigit.games.spi;

import dev.tendigit.core.Decimal;
import java.util.concurrent.ThreadLocalRandom;

/** Picks the seed of a game that was given none. */
public final class Seeds {
    private Seeds() {}

    /** Six digits are enough for variety, and few enough to type again. */
    public static Decimal pick() {
        return Decimal.parse(ThreadLocalRandom.current().nextInt(100_000, 1_000_000) + "E-6");
    }
}
