package dev.tendigit.formats.internal.layout;

import dev.tendigit.core.Instruction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one row of a listing says.
 *
 * @param end the index of the first token after its codes and keys
 * @param problem why its steps cannot be trusted, or null
 */
record Row(
        List<Instruction> steps,
        int end,
        Evidence evidence,
        @Nullable String problem) {
    /** How surely the text is a row of the layout being tried. The weights decide among the readings of a page. */
    enum Evidence {
        /** Keycodes and a name say the same. */
        AGREED(8),
        CODES_ALONE(5),
        /** A name, alone or with its comment set apart. */
        NAMED(4),
        DISAGREED(3),
        /** A name with more words after it, or a number that could be anything. */
        LOOSE(1);

        final int weight;

        Evidence(int weight) {
            this.weight = weight;
        }
    }

    Instruction last() {
        return steps.get(steps.size() - 1);
    }

    /** Whether prose could hardly look like this. */
    boolean isFirm() {
        return evidence != Evidence.LOOSE && evidence != Evidence.DISAGREED;
    }

    Row as(Evidence other) {
        return new Row(steps, end, other, problem);
    }
}
