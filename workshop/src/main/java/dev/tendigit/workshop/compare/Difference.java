package dev.tendigit.workshop.compare;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Snapshot;
import java.util.List;
import java.util.Map;

/**
 * A case that differs.
 *
 * @param values its values by their names, in order
 * @param details a line for each thing that differs, such as {@code X: 6 against 12}
 */
public record Difference(Map<String, String> values, List<String> details, Ending a, Ending b) {
    /** How the case ended on one machine. */
    public record Ending(Snapshot machine, Outcome outcome) {
        /** A new calculator in that state. */
        public Calculator calculator() {
            Calculator calculator = machine.model().newCalculator();
            calculator.restore(machine);
            return calculator;
        }
    }
}
