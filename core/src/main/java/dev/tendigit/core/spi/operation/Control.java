package dev.tendigit.core.spi.operation;

/** The actions that steer a program or deal with its user, besides the {@link Conditional}s. Where they lead is for the lowering to say. */
public enum Control implements Action {
    /** A step that only waits for the next one. */
    PREFIX,
    LABEL,
    /** Shows its {@link Operation#output}, and goes on. */
    PAUSE,
    /** Waits for a card, writes {@link Operation#registers} on it, and goes on. */
    WRITE_DATA,
    /** Makes a card that is read next, in a pause or after a stop, add to memory rather than replace it. */
    MERGE,
    STOP,
    GO_TO,
    GO_SUB,
    RETURN,
    IF_FLAG_ON,
    IF_FLAG_OFF,
    /** As {@link #IF_FLAG_ON}, and clears the flag. */
    IF_FLAG_ON_CLEARING,

    /**
     * The register becomes the function of itself, in the place of X. The test holds unless its magnitude is then below
     * {@link Operation#number}. From 2 to 10^9, every model counts by plain subtraction, and the test holds.
     */
    COUNT_DOWN,

    /** As {@link #COUNT_DOWN}, upward. */
    COUNT_UP
}
