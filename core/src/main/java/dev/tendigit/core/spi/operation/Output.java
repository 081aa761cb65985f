package dev.tendigit.core.spi.operation;

/** What a {@link Control#PAUSE} shows before the program goes on. */
public enum Output {
    /** The display as it stands, which may be a number that is still open. */
    DISPLAY,
    /** X, once entry has ended. */
    X,
    /** The same, and meanwhile keys and cards act. They may change anything, and send the program elsewhere. */
    X_AWAITING_KEYS,
    /** T, Z, Y and X in turn. */
    STACK,
    /** The number and the contents of each of {@link Operation#registers}. */
    REGISTERS
}
