package dev.tendigit.features.spi.recordings;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.Model;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.StackRegister;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** One function in one angle mode, with Y and X before and after. */
final class FunctionCase implements RecordedCase {
    /** A function that depends on the display format is named with it, as in {@code rnd fix 2}. */
    private static final Pattern IN_FORMAT = Pattern.compile("^(\\S+) (fix|sci|eng) (\\d)$");

    private final Calculator calculator;
    private final Snapshot fresh;

    FunctionCase(Model model) {
        calculator = model.newCalculator();
        fresh = calculator.snapshot();
    }

    @Override
    public Optional<String> replay(String line) {
        List<String> row = RecordedCase.columns(line, 6);
        calculator.restore(fresh);
        calculator.press(row.get(1));
        calculator.set(StackRegister.Y, Decimal.parse(row.get(2)));
        calculator.set(StackRegister.X, Decimal.parse(row.get(3)));
        calculator.press(IN_FORMAT.matcher(row.get(0)).replaceFirst("$2 DSP $3 $1"));
        String recorded = row.get(5).equals("error")
                ? "error"
                : "y=" + Decimal.parse(row.get(4)) + " x=" + Decimal.parse(row.get(5));
        String found = calculator.error() ? "error" : "y=" + calculator.get(StackRegister.Y) + " x=" + calculator.x();
        return RecordedCase.compare(
                row.get(0) + " in " + row.get(1) + " of y=" + row.get(2) + " x=" + row.get(3), recorded, found);
    }
}
