package dev.tendigit.features.spi.gherkin;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of one scenario.
 *
 * @param feature its file, as the user named it
 * @param notes on the programs that it read, where no earlier scenario had the same
 */
public record ScenarioResult(
        String feature,
        String name,
        int line,
        boolean passed,
        @Nullable Failure failure,
        List<String> notes) {
    /** The step that failed, with its keyword, and the reason, which may have several lines. */
    public record Failure(int line, String step, String reason) {}
}
