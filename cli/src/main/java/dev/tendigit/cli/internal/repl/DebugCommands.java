package dev.tendigit.cli.internal.repl;

import dev.tendigit.core.Debugger;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.spi.driver.Breaks;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.formats.spi.json.Readout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The desk's words for the {@link Debugger}. */
final class DebugCommands {
    private final Driver calculator;
    private final Debugger debugger;

    DebugCommands(Driver calculator) {
        this.calculator = calculator;
        debugger = calculator.debugger();
    }

    /** Carries out the command, if it is one of these. */
    Optional<Reply> take(String command, String argument) {
        return Optional.ofNullable(
                switch (command) {
                    case ":break", ":b" ->
                        argument.isEmpty()
                                ? summary()
                                : Reply.of("breakpoint at step " + all(Breaks.set(argument, calculator)));
                    case ":watch", ":w" -> watch(argument);
                    case ":clear" -> clear(argument);
                    case ":step", ":s" -> report(() -> repeat(debugger::step, count(argument)), true);
                    case ":over", ":next", ":n" -> report(() -> repeat(debugger::stepOver, count(argument)), true);
                    case ":continue", ":c" -> report(debugger::resume, false);
                    case ":back" -> back(count(argument));
                    default -> null;
                });
    }

    /** Runs something, and tells what stopped it. A pipe also gets the display, or while stepping, the step and stack. */
    Reply report(Supplier<Outcome> run, boolean stepping) {
        Map<Integer, Decimal> watched = debugger.watches().stream()
                .collect(Collectors.toMap(register -> register, calculator::register, (a, b) -> a, TreeMap::new));
        Outcome outcome = run.get();
        List<String> messages = new ArrayList<>();
        outcome.stopped().ifPresent(stop -> messages.add(Breaks.explain(stop, calculator)));
        watched.forEach((register, old) -> {
            if (!old.equals(calculator.register(register))) {
                messages.add("R" + register + ": " + Readout.brief(old) + " -> "
                        + Readout.brief(calculator.register(register)));
            }
        });
        return Reply.showing(messages, List.of(stepping ? position() : calculator.describeDisplay()))
                .with(outcome.hints());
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
        int step = calculator.nextStep();
        return "next " + Readout.stepAndStack(step, calculator.program().at(step), calculator);
    }

    private Reply watch(String register) {
        if (!register.isEmpty()) {
            debugger.watch(register(register));
        }
        return summary();
    }

    private Reply clear(String what) {
        if (what.isEmpty()) {
            debugger.breakpoints().forEach(debugger::clearBreakpoint);
            debugger.watches().forEach(debugger::clearWatch);
        } else if (what.matches("(?i)R[ .\\d]+")) {
            debugger.clearWatch(register(what));
        } else {
            Breaks.steps(what, calculator).forEach(debugger::clearBreakpoint);
        }
        return summary();
    }

    private int register(String name) {
        return calculator.model().registerNamed(name.replaceFirst("^[Rr] ?", ""));
    }

    private Reply summary() {
        return Reply.of(
                "breakpoints: " + all(debugger.breakpoints()) + "; watched registers: " + all(debugger.watches()));
    }

    private static String all(List<Integer> numbers) {
        return numbers.isEmpty()
                ? "none"
                : numbers.stream().map(Object::toString).collect(Collectors.joining(", "));
    }

    private static long count(String argument) {
        if (!argument.matches("|0*[1-9]\\d{0,6}")) {
            throw new InputException("a count of steps is from 1 to 9999999, unlike " + InputException.quote(argument));
        }
        return argument.isEmpty() ? 1 : Long.parseLong(argument);
    }
}
