package dev.tendigit.cli.internal.run;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Model;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.program.ProgramCodec;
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

    /** A fresh calculator within these bounds. */
    public Driver switchOn(Model model, Storage storage, ProgramCodec codec) {
        Driver calculator = Driver.switchOn(model, storage);
        calculator.setCodec(codec);
        calculator.setMaxSteps(maxSteps);
        calculator.setMaxPauses(maxPauses);
        return calculator;
    }
}
