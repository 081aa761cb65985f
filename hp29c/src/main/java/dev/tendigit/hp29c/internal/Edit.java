package dev.tendigit.hp29c.internal;

/** The six commands that are never recorded. */
enum Edit {
    SINGLE_STEP,
    BACK_STEP,
    DELETE,
    GO_TO_STEP,
    CLEAR_PROGRAM,
    CLEAR_PREFIX
}
