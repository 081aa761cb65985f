package dev.tendigit.cli.internal.run;

import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How often each step ran, and its share of the real machine's time. */
final class Profile {
    private final Driver calculator;
    private final long[] counts;
    private final double[] seconds;
    private @Nullable Listing program;

    Profile(Driver calculator) {
        this.calculator = calculator;
        counts = new long[calculator.model().capacity() + 1];
        seconds = new double[counts.length];
        calculator.onStep(step -> {
            program = calculator.program();
            counts[step.step()]++;
            seconds[step.step()] += step.seconds();
        });
    }

    /** The listing that last ran, with the figures beside it. */
    String report() {
        Listing listing = program == null ? calculator.program() : program;
        double total = Arrays.stream(seconds).sum();
        int length = listing.instructions().size();
        StringBuilder report =
                new StringBuilder(String.format("%-24s %12s %12s %7s\n", "step", "count", "seconds", "share"));
        List<String> unused = new ArrayList<>();
        for (int step = 1; step < counts.length; step++) {
            String row = Step.row(step, listing.at(step));
            if (counts[step] > 0) {
                report.append(String.format(
                        "%-24s %12d %12.2f %6.1f%%\n", row, counts[step], seconds[step], 100 * seconds[step] / total));
            } else if (step <= length) {
                report.append(String.format("%-24s %12d %12s\n", row, 0, "never ran"));
                unused.add(Integer.toString(step));
            }
        }
        report.append(String.format(
                "%-24s %12d %12.2f\n", "total", Arrays.stream(counts).sum(), total));
        return report + (unused.isEmpty() ? "" : "never ran: " + String.join(", ", unused) + "\n");
    }
}
