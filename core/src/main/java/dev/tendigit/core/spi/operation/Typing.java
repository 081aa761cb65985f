package dev.tendigit.core.spi.operation;

/** The keys that type a number. */
public enum Typing implements Action {
    DIGIT,
    POINT,
    EEX,
    /** With no number open, this changes the sign of X. */
    CHS
}
