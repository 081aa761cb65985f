package dev.tendigit.cli.internal.run;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.ProgressBar;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.cli.internal.options.Option;
import dev.tendigit.cli.internal.options.OptionGroup;
import dev.tendigit.core.InputException;
import dev.tendigit.session.spi.files.Spool;
import dev.tendigit.workshop.sweep.Cases;
import dev.tendigit.workshop.sweep.Values;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;

/** The cases of {@code run} and {@code compare}. */
public final class CaseOptions extends OptionGroup {
    final Option<List<String>> loops = texts(
            "--for NAME=VALUES",
            "Presses the keys for each value, in place of {NAME}: 6,10,15 or 1..100 or 0..1:0.05, or - for"
                    + " the lines of standard input. The last --for varies fastest.");

    private final Option<String> rows = text(
            "--rows FILE",
            "Presses the keys for each row of a table whose header gives the names, as a spreadsheet saves it; - for"
                    + " standard input.");

    public CaseOptions(OptionGroup owner) {
        super(owner);
    }

    public boolean isEmpty() {
        return loops.get().isEmpty() && !rows.isGiven();
    }

    /**
     * Does some work on the cases, which Ctrl-C ends. Gives the exit status.
     *
     * @param inputIsTaken whether a program is read from standard input
     */
    public int work(Console console, boolean inputIsTaken, BiFunction<Cases, ProgressBar, Integer> work) {
        console.interruption().stopWith(Thread.currentThread()::interrupt);
        Thread flusher = console.keepFlushing();
        try (Spool spool = new Spool();
                ProgressBar bar = new ProgressBar(console)) {
            return work.apply(cases(console, inputIsTaken, spool), bar);
        } catch (CancellationException interrupted) {
            return Status.INTERRUPTED;
        } finally {
            flusher.interrupt();
        }
    }

    private Cases table(Console console, boolean fromInput) {
        return fromInput
                ? Cases.ofTable("stdin", new InputLines(console))
                : Cases.ofTable(
                        rows.get(),
                        Values.of(new UserFiles(console)
                                .source(rows.get())
                                .text()
                                .lines()
                                .toList()));
    }

    private Cases cases(Console console, boolean inputIsTaken, Spool spool) {
        boolean rowsFromInput = "-".equals(rows.orNull());
        if (rowsFromInput && inputIsTaken) {
            throw new InputException("--rows -: standard input can be read only once");
        }
        Cases cases = rows.isGiven() ? table(console, rowsFromInput) : Cases.ONE;
        boolean taken = inputIsTaken || rowsFromInput;
        for (String loop : loops.get()) {
            String[] parts = loop.split("=", 2);
            try {
                if (parts.length < 2) {
                    throw new InputException("write NAME=VALUES, as in a=1..100");
                }
                boolean input = parts[1].equals("-");
                if (input && taken) {
                    throw new InputException("standard input can be read only once");
                }
                taken |= input;
                cases = cases.and(
                        parts[0].strip(),
                        input
                                ? new InputValues(console, cases.names().isEmpty() ? null : spool)
                                : Values.parse(parts[1]));
            } catch (InputException e) {
                throw new InputException("--for " + InputException.quote(loop) + ": " + e.getMessage(), e);
            }
        }
        return cases;
    }
}
