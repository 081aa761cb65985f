package dev.tendigit.hp65.internal;

import dev.tendigit.formats.spi.loader.Library;

/** The HP-65's bundled programs. */
public final class Programs extends Library {
    public Programs() {
        super("primes.65", "lander.65", "regression-1.65", "regression-2.65");
    }
}
