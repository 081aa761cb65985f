package dev.tendigit.hp67.internal;

import dev.tendigit.formats.spi.loader.BundledPrograms;

/** The HP-67's bundled programs. */
public final class Hp67Programs extends BundledPrograms {
    public Hp67Programs() {
        super("primes.67", "lander.67");
    }
}
