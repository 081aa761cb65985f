package dev.tendigit.core.spi.operation;

/** The kind of thing that a command does: a shared {@link Operation}, {@link Comparison} or {@link Typing}, or a model's own. */
public interface Action {
    /** What this does to stack lift, unless a model has a rule of its own. */
    default Lift lift() {
        return Lift.NEUTRAL;
    }
}
