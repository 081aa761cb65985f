package dev.tendigit.workshop.spi;

import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.formats.spi.json.Readout;

/** A step as a trace and the debugger print it. */
public final class StepReport {
    private StepReport() {}

    /** The step, and the stack as it is now. */
    public static String withStack(int step, Driver calculator) {
        return Readout.stepAndStack(step, calculator.program().at(step), calculator);
    }
}
