package dev.tendigit.workshop.internal.shrink;

import dev.tendigit.core.spi.operation.Effect;
import java.util.stream.Stream;

/** Saves the recalls that a window cannot see to be needless, since a test or a label stands in between. */
final class Recalls {
    private Recalls() {}

    static Stream<Edit> repeated(Survey survey) {
        String reason =
                "X holds that number already, on every way here; nothing reads the copy that the recall pushed up";
        return survey.all(Effect.RECALL)
                .filter(recall -> !survey.isSkippable(recall) && survey.recallsX(recall))
                .map(recall -> new Edit(survey, "needless steps", reason).delete(recall));
    }
}
