package dev.tendigit.hp65.internal;

import dev.tendigit.formats.spi.loader.BundledPrograms;

/** The HP-65's bundled programs. */
public final class Hp65Programs extends BundledPrograms {
    public Hp65Programs() {
        super("primes.65", "lander.65", "regression-1.65", "regression-2.65");
    }
}
