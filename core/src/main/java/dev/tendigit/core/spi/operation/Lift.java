package dev.tendigit.core.spi.operation;

/** What a command does to stack lift. */
public enum Lift {
    ENABLE,
    DISABLE,
    NEUTRAL;

    /** Whether lift is enabled afterwards. */
    public boolean after(boolean enabled) {
        return this == NEUTRAL ? enabled : this == ENABLE;
    }
}
