package dev.tendigit.hp25.internal;

import dev.tendigit.formats.spi.loader.BundledPrograms;

/** The HP-25's bundled programs. */
public final class Hp25Programs extends BundledPrograms {
    public Hp25Programs() {
        super("primes.25", "lander.25");
    }
}
