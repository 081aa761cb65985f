package dev.tendigit.core.spi.operation;

/** The operations that every model has, each named for how it moves the stack and registers. */
public enum Operation implements Action {
    ENTER(Lift.DISABLE),
    CLEAR_X(Lift.DISABLE),
    EXCHANGE(Lift.ENABLE),
    ROLL_DOWN(Lift.ENABLE),
    ROLL_UP(Lift.ENABLE),
    LAST_X(Lift.ENABLE),
    PI(Lift.ENABLE),
    RECALL(Lift.ENABLE),
    STORE(Lift.ENABLE),
    /** The register becomes the function of itself and X. */
    STORE_RESULT(Lift.ENABLE),
    /** The function's result replaces X. */
    REPLACE_X(Lift.ENABLE),
    /** The function's result replaces X and Y, and the stack drops. */
    DROP(Lift.ENABLE),
    /** The function's two results replace X and Y. */
    REPLACE_X_AND_Y(Lift.ENABLE),
    /** The function counts the register down, and the next step is skipped once it has run out. */
    COUNT_DOWN(Lift.NEUTRAL),
    /** As {@link #COUNT_DOWN}, upward. */
    COUNT_UP(Lift.NEUTRAL),
    CLEAR_REGISTERS(Lift.NEUTRAL),
    ANGLE_MODE(Lift.NEUTRAL),
    FIX(Lift.NEUTRAL),
    SCI(Lift.NEUTRAL),
    ENG(Lift.NEUTRAL),
    /** Marks a place in the program, and does nothing. */
    LABEL(Lift.NEUTRAL),
    NOTHING(Lift.NEUTRAL);

    private final Lift lift;

    Operation(Lift lift) {
        this.lift = lift;
    }

    @Override
    public Lift lift() {
        return lift;
    }
}
