package dev.tendigit.core.spi.operation;

/** The kind of thing that an {@link Operation} does. The set is closed: a model adds functions, never actions. */
public sealed interface Action permits EntryKey, Effect, Conditional, Control {
    /** What this does to stack lift, unless a model has a rule of its own. */
    default Lift lift() {
        return Lift.NEUTRAL;
    }
}
