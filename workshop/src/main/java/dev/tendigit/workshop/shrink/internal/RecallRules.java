package dev.tendigit.workshop.shrink.internal;

import dev.tendigit.core.spi.operation.Effect;
import java.util.stream.Stream;

/** Saves the recalls that a window cannot see to be needless, since a test or a label stands in between. */
final class RecallRules {
    private RecallRules() {}

    static Stream<Edit> repeated(ProgramAnalysis analysis) {
        String reason =
                "X holds that number already, on every way here; nothing reads the copy that the recall pushed up";
        return analysis.all(Effect.RECALL)
                .filter(recall -> !analysis.isSkippable(recall) && analysis.recallsX(recall))
                .map(recall -> new Edit(analysis, "needless steps", reason).delete(recall));
    }
}
