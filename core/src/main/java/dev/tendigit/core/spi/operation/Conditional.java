package dev.tendigit.core.spi.operation;

/** The tests of X against Y or zero, exact in all ten digits. An operation's operand names a register that gets X, if any does. */
public enum Conditional implements Action {
    X_EQUALS_Y(true, 0b010),
    X_DIFFERS_FROM_Y(true, 0b101),
    X_AT_MOST_Y(true, 0b011),
    X_ABOVE_Y(true, 0b100),
    X_BELOW_Y(true, 0b001),
    X_AT_LEAST_Y(true, 0b110),
    X_IS_ZERO(false, 0b010),
    X_IS_NOT_ZERO(false, 0b101),
    X_IS_NEGATIVE(false, 0b001),
    X_IS_POSITIVE(false, 0b100),
    X_IS_NOT_NEGATIVE(false, 0b110);

    public static final int ALL_OUTCOMES = 0b111;

    private final long maskOfY;

    private final int outcomes;

    Conditional(boolean againstY, int outcomes) {
        this.maskOfY = againstY ? -1 : 0;
        this.outcomes = outcomes;
    }

    /** One bit each, from the right, for whether the test holds when X is below, equal and above. */
    public int outcomes() {
        return outcomes;
    }

    public boolean isAgainstY() {
        return maskOfY != 0;
    }

    /** Whether the test holds when X is below ({@code order} −1), equal to (0) or above (1) the other number. */
    public boolean holdsAt(int order) {
        return (outcomes >> (order + 1) & 1) != 0;
    }

    public boolean holds(long x, long y) {
        return holdsAt(Long.signum(x - (y & maskOfY)));
    }
}
