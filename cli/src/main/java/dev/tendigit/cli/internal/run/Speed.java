package dev.tendigit.cli.internal.run;

/** How fast programs run. */
public enum Speed {
    /** As fast as they can. */
    MAX,
    /** As the hardware would. */
    REAL
}
