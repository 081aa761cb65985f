package dev.tendigit.hp29c.internal;

import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Lift;

/** The instructions that are the HP-29C's own. */
enum Control implements Action {
    RUN_STOP,
    GO_TO,
    GO_SUB,
    RETURN,
    PAUSE,
    SUM_PLUS,
    SUM_MINUS,
    CLEAR_SUMS;

    @Override
    public Lift lift() {
        return this == SUM_PLUS || this == SUM_MINUS ? Lift.DISABLE : Lift.ENABLE;
    }
}
