package dev.tendigit.features.spi.gherkin;

import dev.tendigit.features.spi.glue.Glue;
import dev.tendigit.features.spi.glue.StepResult;
import dev.tendigit.features.spi.glue.StepStatus;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of one scenario.
 *
 * @param feature its file, as the user named it
 * @param entries its steps and hooks, in order
 * @param notes on the programs that it read, where no earlier scenario had the same
 */
public record ScenarioResult(String feature, String name, int line, List<Entry> entries, List<String> notes) {
    /**
     * One step with its keyword, or one hook.
     *
     * @param place where it is defined, or the empty string for a step that has no one definition
     */
    public record Entry(
            int line, String text, String place, Glue.@Nullable HookKind hook, StepResult result, Duration duration) {}

    public StepStatus status() {
        return worstOf(entries).status();
    }

    static StepResult worstOf(List<Entry> entries) {
        return entries.stream().map(Entry::result).reduce(StepResult.PASSED, StepResult::worse);
    }

    /** The step that failed, any later ones that are unknown or ambiguous, and any hooks that failed. */
    public List<Entry> failures() {
        return entries.stream()
                .filter(entry -> entry.result().status().isFailure())
                .toList();
    }
}
