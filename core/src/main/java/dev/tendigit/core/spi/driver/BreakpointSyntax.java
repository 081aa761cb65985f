package dev.tendigit.core.spi.driver;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Debugger;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Location;
import dev.tendigit.core.Note;
import dev.tendigit.core.Remedy;
import dev.tendigit.core.Setting;
import dev.tendigit.core.Stop;
import dev.tendigit.core.spi.notation.Suggestions;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.core.spi.program.SourceView;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Breakpoints as users write them, such as {@code 12}, {@code loop}, {@code line 9}, {@code LBL A if R3 > 5} or {@code if X < 0}, and why a run stopped. */
public final class BreakpointSyntax {
    private static final Pattern LINE = Pattern.compile("(?i)(?:line ?|(.{1,4096}):)(\\d{1,9})");

    private BreakpointSyntax() {}

    /** Sets the breakpoint, and gives its steps: none if it has no place. */
    public static List<Integer> set(String breakpoint, Driver calculator) {
        String[] parts = breakpoint.split("(?i)(^|\\s)if(\\s|$)", 2);
        Predicate<Calculator> condition =
                parts.length == 1 ? machine -> true : Condition.parse(parts[1].strip(), calculator.program());
        if (parts.length == 2 && parts[0].isBlank()) {
            calculator.debugger().breakWhen(condition);
            return List.of();
        }
        List<Integer> steps = steps(parts[0], calculator);
        steps.forEach(step -> calculator.debugger().breakAt(step, condition));
        return steps;
    }

    /** Removes the breakpoint or the watch that is written so, or all of them if the text is empty. */
    public static void clear(String what, Driver calculator) {
        Debugger debugger = calculator.debugger();
        WatchedValue cell = WatchedValue.named(what, calculator.program());
        if (what.isEmpty()) {
            debugger.breakpoints().forEach(debugger::clearBreakpoint);
            debugger.conditions().forEach(debugger::clearCondition);
            WatchedValue.watched(calculator).forEach(watched -> watched.clearWatch(debugger));
        } else if (cell != null) {
            cell.clearWatch(debugger);
        } else if (what.equalsIgnoreCase("if")) {
            debugger.conditions().forEach(debugger::clearCondition);
        } else if (what.matches("(?i)if\\s.*")) {
            debugger.clearCondition(Condition.parse(what.substring(2).strip(), calculator.program()));
        } else {
            steps(what, calculator).forEach(debugger::clearBreakpoint);
        }
    }

    /** The step with this number, or the steps of this label or line. */
    public static List<Integer> steps(String place, Driver calculator) {
        String text = place.strip();
        if (text.matches("-?\\d{1,9}")) {
            return List.of(calculator.model().checkStep(Integer.parseInt(text)));
        }
        Names names = calculator.program().names();
        String name = text.replaceFirst("(?i)^(LBL|label)\\s+", "");
        if (names.label(name) != null) {
            return calculator.debugger().stepsOfLabel(name);
        }
        Matcher line = LINE.matcher(text);
        if (line.matches()) {
            return List.of(stepOfLine(line.group(1), Integer.parseInt(line.group(2)), calculator.program()));
        }
        if (!text.matches("(?i)((LBL|label) ?\\w|[a-z])")) {
            if (!names.labels().isEmpty() && name.matches(Names.NAME)) {
                throw new InputException("the program has no label " + InputException.quote(name)
                        + Suggestions.nearest(name, names.labels().keySet()));
            }
            throw new InputException("a breakpoint is a step such as 12, or a label such as \"LBL 2\", unlike "
                    + InputException.quote(text));
        }
        return calculator.debugger().stepsOfLabel(text.substring(text.length() - 1));
    }

    /** The first step of a source's line, or of the next line that has one. */
    private static int stepOfLine(@Nullable String file, int line, Listing program) {
        String source = program.names().file();
        if (source.isEmpty() || (file != null && !source.equals(file) && !source.endsWith("/" + file))) {
            throw new InputException("a line is a place only in the source that the program was loaded from"
                    + (source.isEmpty() ? ", and it has none" : ", which is " + source));
        }
        for (int step = 1; step <= program.steps().size(); step++) {
            if (SourceView.of(program).line(step) >= Math.max(line, 1)) {
                return step;
            }
        }
        throw new InputException(source + " has no step at or after line " + line);
    }

    /** Why the program was stopped, and where. */
    public static Note explain(Stop stop, Driver calculator) {
        String where = ", before " + describe(calculator.nextStep(), calculator.program());
        return switch (stop) {
            case STEPS ->
                stopped("stopped after " + calculator.maxSteps() + " steps")
                        .with(Remedy.of(" (", Setting.MAX_STEPS, ")" + where));
            case PAUSES ->
                stopped("stopped after " + calculator.maxPauses() + " pauses")
                        .with(Remedy.of(" (", Setting.MAX_PAUSES, ")" + where));
            case BREAKPOINT -> stopped("breakpoint" + where);
            case WATCH -> stopped("a watched register changed" + where);
            case CANCELLED -> stopped("interrupted" + where);
        };
    }

    private static Note stopped(String cause) {
        return new Note(Note.Kind.STOP, Location.NOWHERE, cause);
    }

    /** A step as a message names it. */
    public static String describe(int step, Listing program) {
        return SourceView.of(program).describe(step);
    }
}
