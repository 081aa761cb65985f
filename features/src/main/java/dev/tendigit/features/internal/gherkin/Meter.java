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
final class Meter {
    /** Counting is slow, so keys that take this many steps are asked whether they will ever end. */
    private static final long SUSPICIOUS = 1_000_000;

    private final Driver calculator;
    private final Map<List<Instruction>, Subscription> counting = new HashMap<>();

    Meter(Driver calculator) {
        this.calculator = calculator;
    }

    /** Of two files with the same steps, the one that was loaded last gets the credit. */
    void add(Coverage coverage) {
        Subscription earlier = counting.put(coverage.program().instructions(), coverage.watch(calculator));
        if (earlier != null) {
            earlier.close();
        }
    }

    /** Presses keys. If they are doomed to fail the scenario, the rest of their steps run uncounted, at full speed. */
    Outcome press(Supplier<Outcome> keys, BooleanSupplier doomed) {
        if (counting.isEmpty()) {
            return keys.get();
        }
        long suspicious = calculator.totalSteps() + SUSPICIOUS;
        Subscription lookout = calculator.onStep(step -> {
            if (calculator.totalSteps() == suspicious && doomed.getAsBoolean()) {
                calculator.hushSteps(Long.MAX_VALUE);
            }
        });
        try {
            return keys.get();
        } finally {
            lookout.close();
            calculator.hushSteps(0);
        }
    }
}
