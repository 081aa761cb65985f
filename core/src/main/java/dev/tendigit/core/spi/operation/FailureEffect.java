package dev.tendigit.core.spi.operation;

/** What an operation leaves behind when it fails. The machine then stops and shows the error. */
public interface FailureEffect {
    /** Nothing changes, and R/S tries the step again. */
    FailureEffect HARMLESS = new FailureEffect() {};

    /** Whether a program stays on the failing step, rather than after it. */
    default boolean staysOnStep() {
        return true;
    }

    /** Changes whatever the machine had changed by the time that it failed. Lift stays as it was, unless this changes it. */
    default void leave(Operation operation, Stack stack, Registers registers) {}

    /** The places whose contents decide what is in these after {@link #leave}. */
    default Places needs(Operation operation, Places after) {
        return after;
    }
}
