package dev.tendigit.cli.internal.run;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Flags;
import dev.tendigit.cli.internal.io.Status;
import dev.tendigit.cli.internal.io.UnreadOutput;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Stop;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.formats.spi.json.ReadingJson;
import dev.tendigit.session.spi.Session;
import dev.tendigit.session.spi.StepReport;
import dev.tendigit.workshop.Profile;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** The work of {@code run}: presses each line of keys, and prints what came of it. */
public final class KeyRun {
    private final Console console;
    private final RunOptions options;
    private final CommandSession saved;
    private final Session session;
    private final Driver calculator;
    private final @Nullable Driver initial;
    private final @Nullable Profile profile;
    private int status = Status.DONE;

    private KeyRun(Console console, RunOptions options, CommandSession saved) {
        this.console = console;
        this.options = options;
        this.saved = saved;
        session = saved.session();
        calculator = session.calculator();
        initial = options.batch.get() ? session.copy(session.files()).calculator() : null;
        profile = options.profile.get() ? Profile.of(calculator) : null;
        if (!options.json.get()) {
            calculator.onPause(new PausePrinter(console));
        }
        if (options.trace.get()) {
            calculator.onStep(step -> console.printError(StepReport.withStack(step.step(), calculator) + "\n"));
        }
        if (options.machine.speed.get() == Speed.REAL) {
            Pace.keep(calculator);
        }
    }

    /** Gives the exit status. */
    public static int run(Console console, RunOptions options) {
        options.check();
        if (!options.cases.isEmpty()) {
            return SweepRun.run(console, options);
        }
        if ((options.batch.get() || options.keepGoing.get())
                && !options.keys.get().isEmpty()) {
            console.note((options.batch.get() ? "--batch" : "--keep-going")
                    + " is for the lines of standard input, which is not read when keys are given as arguments");
        }
        try (CommandSession saved = new CommandSession(
                console,
                options.machine,
                options.keys.get().isEmpty() ? CommandSession.Use.LINES : CommandSession.Use.ONE_LINE)) {
            return new KeyRun(console, options, saved).pressAll();
        }
    }

    private int pressAll() {
        console.interruption().stopWith(calculator::cancel);
        if (!options.machine.state.isGiven() && !options.machine.record.isGiven() && !namesCard()) {
            console.endEarlyWhenUnread();
        }
        try {
            if (options.keys.get().isEmpty()) {
                pressInput();
            } else {
                attempt(String.join(" ", options.keys.get()), 1);
            }
        } catch (UnreadOutput unread) {
            // A line that was never read may have been meant to write a card.
            boolean cardsLeft = options.keys.get().isEmpty()
                    && MachineModel.of(calculator.model()).hasCardReader();
            status = Status.worse(status, cardsLeft ? Status.UNREAD : unread.status());
        }
        finish();
        return status;
    }

    private boolean namesCard() {
        return String.join(" ", options.keys.get()).toLowerCase(Locale.ROOT).contains(":card");
    }

    private void pressInput() {
        Thread flusher = console.keepFlushing();
        try {
            while (!console.interruption().hasHappened() && (goesOn() || status != Status.BAD_INPUT)) {
                String line;
                try {
                    line = console.readLine();
                } catch (InputException tooLong) {
                    refuse(tooLong, console.lineNumber());
                    continue;
                }
                if (line == null) {
                    return;
                }
                attempt(line, console.lineNumber());
            }
        } catch (CancellationException interrupted) {
            // The machine is kept, as at the end of the input.
        } finally {
            flusher.interrupt();
        }
    }

    private void attempt(String line, long number) {
        try {
            if (initial != null) {
                calculator.copy(initial);
            }
            Optional<Outcome> outcome = options.machine.speed.get() == Speed.REAL
                    ? AnyKey.during(console, calculator, () -> session.press(line, number))
                    : session.press(line, number);
            if (outcome.isPresent() || options.keepGoing.get()) {
                report(outcome.isPresent() ? outcome.get() : session.idle(), number);
            }
        } catch (InputException refusal) {
            refuse(refusal, number);
        }
    }

    private void report(Outcome outcome, long line) {
        byte[] printedCard = saved.printedCard();
        if (printedCard != null) {
            console.write(printedCard);
        }
        console.println(
                options.json.get()
                        ? json(ReadingJson.ofLine(calculator, outcome), line)
                        : calculator.describeDisplay());
        for (Note hint : outcome.hints()) {
            console.note(hint);
        }
        if (outcome.stopped().isPresent()) {
            Stop stop = outcome.stopped().get();
            console.note(session.explain(outcome).orElseThrow().at(Location.inKeys(line, 0)));
            status = Status.worse(status, stop == Stop.STEPS || stop == Stop.PAUSES ? Status.LIMIT : Status.DONE);
        }
    }

    private String json(Map<String, Object> answer, long line) {
        if (options.keepGoing.get()) {
            answer.put("line", line);
        }
        return Json.line(answer);
    }

    private boolean goesOn() {
        return options.batch.get() || options.keepGoing.get();
    }

    private void refuse(InputException refusal, long line) {
        String message = refusal.message(Flags.SYNTAX);
        status = Status.BAD_INPUT;
        if (goesOn()) {
            console.println(options.json.get() ? json(Json.object("refused", message), line) : "refused: " + message);
        } else {
            console.refuse(refusal);
        }
    }

    /** Prints the last of the output, and only then changes any file. */
    private void finish() {
        if (initial == null && calculator.error()) {
            status = Status.worse(status, Status.FAILED);
        }
        console.flush();
        try {
            if (profile != null) {
                console.printError(profile.report());
            }
        } catch (UnreadOutput unread) {
            // The keys have all been pressed.
        }
        save();
    }

    /** Writes whatever a sound run leaves behind: all of it, or none. */
    private void save() {
        if (status == Status.BAD_INPUT && !options.keepGoing.get()) {
            return;
        }
        if (initial != null) {
            calculator.copy(initial);
        }
        saved.save();
    }
}
