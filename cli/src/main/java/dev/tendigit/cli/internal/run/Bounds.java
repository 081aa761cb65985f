package dev.tendigit.cli.internal.run;

import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.cli.internal.options.OptionGroup;
import dev.tendigit.core.Calculator;
import dev.tendigit.core.Stop;
import dev.tendigit.session.spi.Session;

/** How much one key may start. */
public final class Bounds extends OptionGroup {
    final Option<Long> maxSteps = value(
                    Long.class,
                    "--max-steps N",
                    "The most steps that one key may start (" + Calculator.DEFAULT_MAX_STEPS + "); 0 lifts the bound.")
            .byDefault(Calculator.DEFAULT_MAX_STEPS);
    final Option<Long> maxPauses = value(
                    Long.class,
                    "--max-pauses N",
                    "The most pauses that one key may start (" + Calculator.DEFAULT_MAX_PAUSES
                            + "); 0 lifts the bound.")
            .byDefault(Calculator.DEFAULT_MAX_PAUSES);

    public Bounds(OptionGroup owner) {
        super(owner);
    }

    public void applyTo(Session session) {
        session.setBound(Stop.STEPS, maxSteps.get());
        session.setBound(Stop.PAUSES, maxPauses.get());
    }
}
