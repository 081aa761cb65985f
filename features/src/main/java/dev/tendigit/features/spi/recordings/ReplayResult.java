package dev.tendigit.features.spi.recordings;

import java.util.List;
import java.util.stream.Stream;

/**
 * How a recording's replay went.
 *
 * @param kind what its cases are, in the plural
 * @param examples the first few mismatches, each as {@code file:line: difference}
 */
public record ReplayResult(String kind, long cases, long mismatches, List<String> examples) {
    private static final int MOST_EXAMPLES = 10;

    ReplayResult plus(ReplayResult later) {
        return new ReplayResult(
                kind,
                cases + later.cases,
                mismatches + later.mismatches,
                Stream.concat(examples.stream(), later.examples.stream())
                        .limit(MOST_EXAMPLES)
                        .toList());
    }
}
