package dev.tendigit.workshop;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Program;
import dev.tendigit.core.Subscription;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.SourceView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How often each step ran, and its share of the real machine's time. Runs are slower until it is closed. */
public final class Profile implements AutoCloseable {
    private final Calculator calculator;
    private final long[] counts;
    private final double[] seconds;
    private final Subscription subscription;
    private @Nullable Program program;

    private Profile(Calculator calculator) {
        this.calculator = calculator;
        counts = new long[calculator.model().capacity() + 1];
        seconds = new double[counts.length];
        subscription = calculator.onStep(step -> {
            program = calculator.program();
            counts[step.step()]++;
            seconds[step.step()] += step.seconds();
        });
    }

    /** Counts the steps that this calculator executes from now on. */
    public static Profile of(Calculator calculator) {
        return new Profile(calculator);
    }

    /**
     * How often a step has been executed.
     *
     * @throws InputException if the model has no such step
     */
    public long count(int step) {
        return counts[MachineModel.of(calculator.model()).checkStep(step)];
    }

    /**
     * How long the real machine would have spent on a step in all.
     *
     * @throws InputException if the model has no such step
     */
    public double seconds(int step) {
        return seconds[MachineModel.of(calculator.model()).checkStep(step)];
    }

    /** Forgets what has been counted so far. */
    public void clear() {
        Arrays.fill(counts, 0);
        Arrays.fill(seconds, 0);
        program = null;
    }

    /** Stops counting. */
    @Override
    public void close() {
        subscription.close();
    }

    /** The listing that last ran, with the figures beside it. */
    public String report() {
        Listing listing = Listing.of(program == null ? calculator.program() : program);
        double total = Arrays.stream(seconds).sum();
        int length = listing.instructions().size();
        SourceView wording = SourceView.of(listing);
        int width = Math.max(24, wording.width());
        String columns = "%-" + width + "s %12s %12s %7s  %s";
        List<String> rows = new ArrayList<>();
        rows.add(String.format(columns, "step", "count", "seconds", "share", ""));
        List<String> unused = new ArrayList<>();
        for (int step = 1; step < counts.length; step++) {
            String row = wording.row(step);
            if (counts[step] > 0) {
                String share = String.format("%.1f%%", 100 * seconds[step] / total);
                rows.add(String.format(
                        columns, row, counts[step], String.format("%.2f", seconds[step]), share, wording.place(step)));
            } else if (step <= length) {
                rows.add(String.format(columns, row, 0, "never ran", "", wording.place(step)));
                unused.add(Integer.toString(step));
            }
        }
        rows.add(String.format(columns, "total", Arrays.stream(counts).sum(), String.format("%.2f", total), "", ""));
        String report = rows.stream().map(row -> row.stripTrailing() + "\n").collect(Collectors.joining());
        return report + (unused.isEmpty() ? "" : "never ran: " + String.join(", ", unused) + "\n");
    }
}
