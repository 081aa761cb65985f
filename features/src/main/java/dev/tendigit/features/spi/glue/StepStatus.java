package dev.tendigit.features.spi.glue;

/** How a step or a hook ended, from best to worst. A scenario has the worst status of its steps and hooks. */
public enum StepStatus {
    PASSED,
    SKIPPED,
    PENDING,
    UNDEFINED,
    AMBIGUOUS,
    FAILED;

    public boolean isFailure() {
        return compareTo(SKIPPED) > 0;
    }
}
