package dev.tendigit.features.internal.gherkin;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Subscription;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.workshop.coverage.Coverage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Counts the steps of one calculator towards the coverage of the programs that it has loaded. */
final class CoverageCounter {
    /** Counting is slow, so after this many steps the keys are replayed uncounted, to see whether they reach a bound. */
    private static final long LONG_RUN = 1_000_000;

    private final Driver calculator;
    private final Map<List<Instruction>, Subscription> counting = new HashMap<>();

    CoverageCounter(Driver calculator) {
        this.calculator = calculator;
    }

    /** Of two files with the same steps, the one that was loaded last gets the credit. */
    void add(Coverage coverage) {
        Subscription earlier = counting.put(coverage.program().instructions(), coverage.watch(calculator));
        if (earlier != null) {
            earlier.close();
        }
    }

    /** Presses keys. If they will reach a bound and so fail the scenario, the rest of their steps run uncounted, at full speed. */
    Outcome press(Supplier<Outcome> keys, BooleanSupplier reachesBound) {
        if (counting.isEmpty()) {
            return keys.get();
        }
        long checkAt = calculator.totalSteps() + LONG_RUN;
        Subscription check = calculator.onStep(step -> {
            if (calculator.totalSteps() == checkAt && reachesBound.getAsBoolean()) {
                calculator.hushSteps(Long.MAX_VALUE);
            }
        });
        try {
            return keys.get();
        } finally {
            check.close();
            calculator.hushSteps(0);
        }
    }
}
