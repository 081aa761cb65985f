package dev.tendigit.features.spi.gherkin;

import dev.tendigit.formats.spi.file.ReadOptions;
import java.util.List;

/**
 * What the user asks of a run.
 *
 * @param reports each {@code KIND:FILE}
 * @param force whether a report may replace a file of another kind
 * @param reading what is settled about the programs that scenarios load
 * @param dryRun whether steps are only looked up
 * @param failFast whether the first failure ends the run
 * @param coverage whether the programs' steps are counted. An lcov report implies it
 */
public record SuiteRequest(
        List<String> tags,
        List<String> names,
        List<String> reports,
        boolean force,
        ReadOptions reading,
        boolean dryRun,
        boolean failFast,
        boolean coverage) {}
