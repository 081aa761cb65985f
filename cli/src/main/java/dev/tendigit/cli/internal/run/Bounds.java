package dev.tendigit.cli.internal.run;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Stop;
import dev.tendigit.session.spi.Session;
import picocli.CommandLine.Option;

/** How much one key may start. */
public final class Bounds {
    @Option(
            names = "--max-steps",
            paramLabel = "N",
            description = "The most steps that one key may start (${DEFAULT-VALUE}); 0 lifts the bound.")
    long maxSteps = Calculator.DEFAULT_MAX_STEPS;

    @Option(
            names = "--max-pauses",
            paramLabel = "N",
            description = "The most pauses that one key may start (${DEFAULT-VALUE}); 0 lifts the bound.")
    long maxPauses = Calculator.DEFAULT_MAX_PAUSES;

    public void applyTo(Session session) {
        session.setBound(Stop.STEPS, maxSteps);
        session.setBound(Stop.PAUSES, maxPauses);
    }
}
