package dev.tendigit.cli.internal.repl;

import dev.tendigit.cli.internal.io.Flags;
import dev.tendigit.core.Debugger;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.Stop;
import dev.tendigit.core.spi.driver.BreakpointSyntax;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.driver.WatchedValue;
import dev.tendigit.formats.spi.json.ReadingJson;
import dev.tendigit.session.spi.StepReport;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The commands of the {@link Debugger}. */
final class DebugCommands {
    private final Driver calculator;
    private final Debugger debugger;

    /** The machine as a bound or Ctrl-C has just left it, in the middle of its program. */
    private @Nullable Snapshot stoppedAt;

    DebugCommands(Driver calculator) {
        this.calculator = calculator;
        debugger = calculator.debugger();
    }

    /** Carries out the command, if it is one of these. */
    Optional<Reply> take(String command, String argument) {
        return Optional.ofNullable(
                switch (command) {
                    case ":break", ":b" -> setBreakpoint(argument);
                    case ":watch", ":w" -> watch(argument);
                    case ":clear" -> clear(argument);
                    case ":step", ":s" -> report(() -> repeat(debugger::step, count(argument)), true);
                    case ":over", ":next", ":n" -> report(() -> repeat(debugger::stepOver, count(argument)), true);
                    case ":continue", ":c" -> goOn(command, debugger::resume, false);
                    case ":back" -> back(count(argument));
                    case ":out", ":finish" ->
                        ReplCommands.alone(command, argument, () -> goOn(command, debugger::stepOut, true));
                    case ":calls" -> ReplCommands.alone(command, argument, this::calls);
                    case ":reverse" -> ReplCommands.alone(command, argument, this::reverse);
                    default -> null;
                });
    }

    /** A program that has stopped by itself is over, and going on from there would run into the next routine. */
    private Reply goOn(String command, Supplier<Outcome> run, boolean stepping) {
        if (!calculator.isSuspended() && !calculator.snapshot().equals(stoppedAt)) {
            throw new InputException(command + " needs a suspended program, and there is none; R/S runs on from "
                    + BreakpointSyntax.describe(calculator.nextStep(), calculator.program()));
        }
        return report(run, stepping);
    }

    /** Presses a line of keys, unless it is blank, and tells what came of it. */
    Reply press(Supplier<Optional<Outcome>> keys) {
        Map<WatchedValue, Decimal> watched = watched();
        return keys.get().map(outcome -> report(watched, outcome, false)).orElse(Reply.of());
    }

    private Reply report(Supplier<Outcome> run, boolean stepping) {
        return report(watched(), run.get(), stepping);
    }

    /** Tells what stopped a run. A pipe also gets the display, or while stepping, the step and stack. */
    private Reply report(Map<WatchedValue, Decimal> watched, Outcome outcome, boolean stepping) {
        stoppedAt = outcome.stopped().isPresent() ? calculator.snapshot() : null;
        List<String> messages = new ArrayList<>();
        outcome.stopped()
                .ifPresent(stop ->
                        messages.add(BreakpointSyntax.explain(stop, calculator).message(Flags.SYNTAX)));
        messages.addAll(changes(watched));
        return Reply.showing(messages, List.of(stepping ? position() : calculator.describeDisplay()))
                .with(outcome.hints());
    }

    private Map<WatchedValue, Decimal> watched() {
        Map<WatchedValue, Decimal> values = new LinkedHashMap<>();
        WatchedValue.watched(calculator).forEach(cell -> values.put(cell, cell.in(calculator)));
        return values;
    }

    private List<String> changes(Map<WatchedValue, Decimal> before) {
        List<String> changes = new ArrayList<>();
        before.forEach((cell, old) -> {
            if (!old.equals(cell.in(calculator))) {
                changes.add(
                        cell.name() + ": " + ReadingJson.brief(old) + " -> " + ReadingJson.brief(cell.in(calculator)));
            }
        });
        return changes;
    }

    private Outcome repeat(Supplier<Outcome> step, long times) {
        Outcome outcome = step.get();
        for (long i = 1; i < times && outcome.stopped().isEmpty() && calculator.isSuspended(); i++) {
            outcome = step.get();
        }
        return outcome;
    }

    private Reply back(long steps) {
        long taken = debugger.stepBack(steps);
        return Reply.showing(
                taken < steps ? List.of("went back " + taken + " steps: the history starts here") : List.of(),
                List.of(position()));
    }

    private String position() {
        return "next " + StepReport.withStack(calculator.nextStep(), calculator);
    }

    private Reply reverse() {
        Map<WatchedValue, Decimal> watched = watched();
        List<String> messages = new ArrayList<>(List.of(debugger.reverse()
                .map(stop -> "back to " + (stop == Stop.WATCH ? "the last change" : "a breakpoint") + ", before "
                        + BreakpointSyntax.describe(calculator.nextStep(), calculator.program()))
                .orElse("no earlier breakpoint or change: the history starts here")));
        messages.addAll(changes(watched));
        return Reply.showing(messages, List.of(position()));
    }

    private Reply calls() {
        List<String> calls = debugger.calls().stream()
                .map(step -> "called from " + BreakpointSyntax.describe(step, calculator.program()))
                .toList();
        return calls.isEmpty() ? Reply.of("no subroutine is waiting to return") : Reply.showing(calls, List.of());
    }

    private Reply setBreakpoint(String breakpoint) {
        List<Integer> steps = breakpoint.isEmpty() ? List.of() : BreakpointSyntax.set(breakpoint, calculator);
        return steps.isEmpty() ? summary() : Reply.of("breakpoint at step " + all(steps));
    }

    private Reply watch(String name) {
        if (!name.isEmpty()) {
            WatchedValue.required(name.matches("[.\\d]+") ? "R" + name : name, calculator.program())
                    .watch(debugger);
        }
        return summary();
    }

    private Reply clear(String what) {
        BreakpointSyntax.clear(what, calculator);
        return summary();
    }

    private Reply summary() {
        List<Object> breakpoints = new ArrayList<>(debugger.breakpoints());
        breakpoints.addAll(debugger.conditions());
        List<String> watched = WatchedValue.watched(calculator).stream()
                .map(cell -> cell.name().replaceFirst("^R(?=\\d+$)", ""))
                .toList();
        return Reply.of("breakpoints: " + all(breakpoints) + "; watched registers: " + all(watched));
    }

    private static String all(List<?> items) {
        return items.isEmpty() ? "none" : items.stream().map(Object::toString).collect(Collectors.joining(", "));
    }

    private static long count(String argument) {
        if (!argument.matches("|0*[1-9]\\d{0,6}")) {
            throw new InputException("a count of steps is from 1 to 9999999, unlike " + InputException.quote(argument));
        }
        return argument.isEmpty() ? 1 : Long.parseLong(argument);
    }
}
