package dev.tendigit.hp29c.internal;

import dev.tendigit.formats.spi.loader.Library;

/** The HP-29C's bundled programs. */
public final class Programs extends Library {
    public Programs() {
        super("primes.29c", "lander.29c");
    }
}
