package dev.tendigit.core.spi.machine;

/** How an operation went. */
public enum OperationResult {
    DONE,

    /** It was a test that does not hold. */
    SKIPS,

    /** The machine has stopped, and shows an error. */
    FAILED;

    static OperationResult ofTest(boolean holds) {
        return holds ? DONE : SKIPS;
    }
}
