package dev.tendigit.core.spi.operation;

/** The actions that change numbers or modes, after which a program goes straight on. */
public enum Effect implements Action {
    ENTER(StackMove.LIFT, Lift.DISABLE),
    CLEAR_X(StackMove.OVERWRITE, Lift.DISABLE),
    CLEAR_STACK(StackMove.CLEAR, Lift.NEUTRAL),
    NEGATE(StackMove.OVERWRITE, Lift.NEUTRAL),
    EXCHANGE(StackMove.EXCHANGE, Lift.ENABLE),
    ROLL_DOWN(StackMove.ROLL_DOWN, Lift.ENABLE),
    ROLL_UP(StackMove.ROLL_UP, Lift.ENABLE),
    LAST_X(StackMove.OVERWRITE_WITH_LAST_X, StackMove.PUSH_LAST_X, Lift.ENABLE),

    /** Recalls {@link Operation#number}, which is π or a whole typed number. */
    NUMBER(StackMove.OVERWRITE, StackMove.PUSH, Lift.ENABLE),
    RECALL(StackMove.OVERWRITE, StackMove.PUSH, Lift.ENABLE),
    STORE(StackMove.NONE, Lift.ENABLE),

    /** The register becomes the function of itself, in the place of Y, and X. */
    STORE_RESULT(StackMove.NONE, Lift.ENABLE),

    /** The function's result replaces X. */
    REPLACE_X(StackMove.RESULT, Lift.ENABLE),

    /** The function's result replaces X and Y, and the stack drops. */
    DROP(StackMove.DROP, Lift.ENABLE),

    /** The function's two results replace X and Y. The one for Y is clamped in silence. */
    REPLACE_X_AND_Y(StackMove.TWO_RESULTS, Lift.ENABLE),

    /** Recalls the result of a function of the registers, and keeps LAST X. */
    RECALL_RESULT(StackMove.OVERWRITE, StackMove.PUSH, Lift.ENABLE),
    /** Clears {@link Operation#registers}. */
    CLEAR_REGISTERS(StackMove.NONE, Lift.NEUTRAL),

    /** Exchanges X with a register. */
    EXCHANGE_WITH_REGISTER(StackMove.OVERWRITE, Lift.ENABLE),
    /** Exchanges the lower half of {@link Operation#registers}, which start at 0, with the upper half. */
    EXCHANGE_BANKS(StackMove.NONE, Lift.NEUTRAL),
    /** The operand is the mode's ordinal. */
    ANGLE_MODE(StackMove.NONE, Lift.NEUTRAL),
    /** FIX, SCI and ENG set the style, and the operand is the count of digits. */
    FIX(StackMove.NONE, Lift.NEUTRAL),
    SCI(StackMove.NONE, Lift.NEUTRAL),
    ENG(StackMove.NONE, Lift.NEUTRAL),
    /** Keeps the count of digits. The operand is the style's ordinal. */
    DISPLAY_STYLE(StackMove.NONE, Lift.NEUTRAL),
    /** Keeps the style. The operand is the count of digits; an indirect one is found as a register's number is. */
    DISPLAY_DIGITS(StackMove.NONE, Lift.NEUTRAL),
    SET_FLAG(StackMove.NONE, Lift.NEUTRAL),
    CLEAR_FLAG(StackMove.NONE, Lift.NEUTRAL),
    NOTHING(StackMove.NONE, Lift.NEUTRAL);

    private final StackMove withoutLift;
    private final StackMove withLift;
    private final Lift lift;

    Effect(StackMove move, Lift lift) {
        this(move, move, lift);
    }

    Effect(StackMove withoutLift, StackMove withLift, Lift lift) {
        this.withoutLift = withoutLift;
        this.withLift = withLift;
        this.lift = lift;
    }

    StackMove move(boolean liftEnabled) {
        return liftEnabled ? withLift : withoutLift;
    }

    @Override
    public Lift lift() {
        return lift;
    }
}
