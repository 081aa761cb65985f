package dev.tendigit.core.spi.operation;

/** What an operation does to stack lift. */
public enum Lift {
    ENABLE,
    DISABLE,
    NEUTRAL,

    /** Disables lift if a number is open: that is a prompt, which the user's number replaces. Otherwise neutral. */
    PROMPT,

    /** A {@link #PROMPT} where a number is known to be open. */
    PROMPTED;

    /** Whether lift is enabled afterwards. {@link #PROMPT} takes it that no number was open. */
    public boolean after(boolean enabled) {
        return this == ENABLE || (enabled && (this == NEUTRAL || this == PROMPT));
    }

    /** What this comes to, once it is known whether a number is open. */
    public Lift given(boolean numberOpen) {
        return this == PROMPT && numberOpen ? PROMPTED : this;
    }
}
