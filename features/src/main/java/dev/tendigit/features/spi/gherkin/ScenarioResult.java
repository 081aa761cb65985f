package dev.tendigit.features.spi.gherkin;

import java.util.List;

/**
 * What came of one scenario.
 *
 * @param feature its file, as the user named it
 * @param failures the step that failed, any later ones that are unknown, and any hooks that failed
 * @param notes on the programs that it read, where no earlier scenario had the same
 */
public record ScenarioResult(String feature, String name, int line, List<Failure> failures, List<String> notes) {
    /** A step with its keyword, and the reason, which may have several lines. */
    public record Failure(int line, String step, String reason) {}

    public boolean passed() {
        return failures.isEmpty();
    }
}
