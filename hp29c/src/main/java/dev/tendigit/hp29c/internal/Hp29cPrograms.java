package dev.tendigit.hp29c.internal;

import dev.tendigit.formats.spi.loader.BundledPrograms;

/** The HP-29C's bundled programs. */
public final class Hp29cPrograms extends BundledPrograms {
    public Hp29cPrograms() {
        super("primes.29c", "lander.29c");
    }
}
