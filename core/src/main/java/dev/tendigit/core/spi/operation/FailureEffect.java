package dev.tendigit.core.spi.operation;

/** What an operation leaves behind when it fails. The machine then stops and shows the error; lift stays as it was. */
public interface FailureEffect {
    /** Nothing changes, and R/S tries the step again. */
    FailureEffect HARMLESS = new FailureEffect() {};

    /** Whether a program stays on the failing step, rather than after it. */
    default boolean staysOnStep() {
        return true;
    }

    /** Moves whatever the machine had moved by the time that it failed. */
    default void leave(Operation operation, Stack stack, Registers registers) {}

    /** The places whose contents decide what is in these after {@link #leave}. */
    default Places needs(Operation operation, Places after) {
        return after;
    }
}
