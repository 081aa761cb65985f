package dev.tendigit.workshop.translate.internal;

import dev.tendigit.core.spi.operation.Operation;

/** Stack lift, so far as it is known without running the program. */
enum LiftState {
    ENABLED,
    DISABLED,

    /** As the user left it, or of no account. */
    AS_IT_IS;

    LiftState after(Operation operation) {
        return switch (operation.lift()) {
            case ENABLE -> ENABLED;
            case DISABLE, PROMPTED -> DISABLED;
            case NEUTRAL, PROMPT -> this;
        };
    }

    /** Whether the operation brings a number that either lifts the stack or overwrites X. */
    static boolean isHeededBy(Operation operation) {
        return operation.move(true) != operation.move(false);
    }
}
