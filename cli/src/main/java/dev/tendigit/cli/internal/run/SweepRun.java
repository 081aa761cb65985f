package dev.tendigit.cli.internal.run;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.ProgressBar;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.io.UnreadOutput;
import dev.tendigit.cli.internal.io.UserFiles;
import dev.tendigit.core.Calculator;
import dev.tendigit.core.Note;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.session.spi.Session;
import dev.tendigit.workshop.plot.Plot;
import dev.tendigit.workshop.sweep.Case;
import dev.tendigit.workshop.sweep.CaseReport;
import dev.tendigit.workshop.sweep.Cases;
import dev.tendigit.workshop.sweep.Sweep;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The work of {@code run --for}: presses the keys for each case, and prints or draws what came of them. */
final class SweepRun {
    private final Console console;
    private final RunOptions options;
    private final ProgressBar bar;

    /** Settled once, since asking Picocli for each case would slow a sweep. Null if no lines are printed. */
    private final @Nullable Function<Case, String> wording;

    private @Nullable Plot plot;
    private @Nullable String header;
    private boolean hinted;
    private int status = Status.DONE;

    /** What is wanted of one case. */
    private record Answer(@Nullable String line, Plot.@Nullable Point point, Optional<Note> stop, List<Note> hints) {}

    private SweepRun(Console console, RunOptions options, ProgressBar bar) {
        this.console = console;
        this.options = options;
        this.bar = bar;
        wording = wordingOf(options);
    }

    private static @Nullable Function<Case, String> wordingOf(RunOptions options) {
        if (options.plot.get() || "-".equals(options.plotFile.orNull())) {
            return null;
        }
        if (options.json.get()) {
            return each -> Json.line(CaseReport.json(each));
        }
        return options.csv.get() ? CaseReport::csv : CaseReport::line;
    }

    /** Gives the exit status. */
    static int run(Console console, RunOptions options) {
        return options.cases.work(
                console,
                "-".equals(options.machine.program.orNull()),
                (cases, bar) -> new SweepRun(console, options, bar).run(cases));
    }

    private int run(Cases cases) {
        Session session;
        try (CommandSession opened = new CommandSession(console, options.machine, CommandSession.Use.COPIES)) {
            session = opened.session();
        }
        if (options.plotFile.isGiven()) {
            session.files().storage().reserveOutput(options.plotFile.get(), "a plot", Plot::isSvgOfAPlot);
        }
        Calculator calculator = session.calculator();
        String keys = String.join(" ", options.keys.get());
        Sweep sweep = Sweep.of(calculator, keys, cases).onProgress(bar::reached);
        if (options.plot.get() || options.plotFile.isGiven()) {
            String title = calculator.program().title();
            plot = new Plot(!options.machine.program.isGiven() || title.isEmpty() ? keys : title + ": " + keys, cases);
        }
        header = options.csv.get() ? CaseReport.csvHeader(cases.names()) : null;
        if (!options.plotFile.isGiven()) {
            console.endEarlyWhenUnread();
        }
        try {
            sweep.run(this::read, this::print);
        } catch (UnreadOutput unread) {
            return Status.worse(status, unread.status());
        }
        bar.close();
        printHeader();
        if (plot != null && options.plot.get()) {
            plot.text().forEach(console::println);
        }
        if (plot != null && options.plotFile.isGiven()) {
            console.flush();
            new UserFiles(console).writeText(options.plotFile.get(), plot.svg());
        }
        return status;
    }

    private Answer read(Case each) {
        return new Answer(
                wording == null ? null : wording.apply(each),
                plot == null ? null : Plot.point(each),
                each.stopped(),
                each.outcome().hints());
    }

    private void print(Answer answer) {
        if (plot != null && answer.point() != null) {
            plot.add(answer.point());
        }
        if (answer.line() != null && !(plot != null && console.isUnread())) {
            bar.makeWayForOutput();
            printHeader();
            console.println(answer.line());
        }
        if (!hinted && !answer.hints().isEmpty()) {
            hinted = true;
            answer.hints().forEach(bar::note);
        }
        if (answer.stop().isPresent()) {
            bar.note(answer.stop().get());
            status = Status.LIMIT;
        }
    }

    /** It waits for the first case, so that a refusal prints nothing. */
    private void printHeader() {
        if (header != null) {
            console.println(header);
            header = null;
        }
    }
}
