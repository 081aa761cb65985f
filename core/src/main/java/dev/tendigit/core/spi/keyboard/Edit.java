package dev.tendigit.core.spi.keyboard;

/** The commands that are never recorded. */
public enum Edit {
    SINGLE_STEP,
    BACK_STEP,
    DELETE,
    GO_TO_STEP,
    CLEAR_PROGRAM,
    CLEAR_PREFIX
}
