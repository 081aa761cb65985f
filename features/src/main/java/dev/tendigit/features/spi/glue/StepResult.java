package dev.tendigit.features.spi.glue;

/**
 * What came of a step or a hook.
 *
 * @param reason why it is a failure, perhaps in several lines; otherwise the empty string
 */
public record StepResult(StepStatus status, String reason) {
    public static final StepResult PASSED = new StepResult(StepStatus.PASSED, "");
    public static final StepResult SKIPPED = new StepResult(StepStatus.SKIPPED, "");

    /** The worse of the two, or this one if they have the same status. */
    public StepResult worse(StepResult other) {
        return other.status.compareTo(status) > 0 ? other : this;
    }
}
