package dev.tendigit.session.spi;

import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.program.SourceView;
import dev.tendigit.formats.spi.json.ReadingJson;

/** A step as a trace and the debugger print it. */
public final class StepReport {
    private StepReport() {}

    /** The step, and the stack as it is now, and where a source has the step. */
    public static String withStack(int step, Driver calculator) {
        SourceView wording = SourceView.of(calculator.program());
        return Digits.filled(wording.row(step), Math.max(25, wording.width() + 1))
                + ReadingJson.stack(calculator)
                + (wording.line(step) == 0 ? "" : "  " + wording.place(step));
    }
}
