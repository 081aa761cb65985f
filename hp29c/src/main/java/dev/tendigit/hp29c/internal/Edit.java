package dev.tendigit.hp29c.internal;

import dev.tendigit.core.spi.operation.Action;

/** The six commands that are never recorded. */
enum Edit implements Action {
    SINGLE_STEP,
    BACK_STEP,
    DELETE,
    GO_TO_STEP,
    CLEAR_PROGRAM,
    CLEAR_PREFIX
}
