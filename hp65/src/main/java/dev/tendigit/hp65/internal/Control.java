package dev.tendigit.hp65.internal;

import dev.tendigit.core.spi.operation.Action;

/** The commands that are the HP-65's own. The operand of a jump is the code of its label's name. */
enum Control implements Action {
    RUN_STOP,
    GO_TO,
    LETTER,
    RETURN,
    SET_FLAG,
    CLEAR_FLAG,
    TEST_FLAG_ON,
    TEST_FLAG_OFF,
    CLEAR_STACK,
    SINGLE_STEP
}
