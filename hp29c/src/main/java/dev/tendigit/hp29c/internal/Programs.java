package dev.tendigit.hp29c.internal;

import dev.tendigit.core.internal.listing.Library;

/** The HP-29C's bundled programs. */
public final class Programs extends Library {
    public Programs() {
        super("primes.29c", "lander.29c");
    }
}
