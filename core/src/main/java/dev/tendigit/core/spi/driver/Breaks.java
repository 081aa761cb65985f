package dev.tendigit.core.spi.driver;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.Stop;
import dev.tendigit.core.spi.model.MachineModel;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Breakpoints as users write them, such as {@code 12} or {@code LBL A if R3 > 5}, and why a run stopped. */
public final class Breaks {
    private static final String CONDITION = "(.+?)\\s*(<=|>=|!=|==|<>|[<>=≠≤≥])\\s*(.+)";

    private Breaks() {}

    /** Sets the breakpoint, and gives its steps. */
    public static List<Integer> set(String breakpoint, Driver calculator) {
        String[] parts = breakpoint.split("(?i)\\sif\\s", 2);
        Predicate<Calculator> condition =
                parts.length == 1 ? machine -> true : condition(parts[1].strip(), calculator.model());
        List<Integer> steps = steps(parts[0], calculator);
        steps.forEach(step -> calculator.debugger().breakAt(step, condition));
        return steps;
    }

    /** The step with this number, or the steps of this label. */
    public static List<Integer> steps(String place, Driver calculator) {
        String text = place.strip();
        if (text.matches("-?\\d{1,9}")) {
            return List.of(calculator.model().checkStep(Integer.parseInt(text)));
        }
        if (!text.matches("(?i)((LBL|label) ?\\w|[a-z])")) {
            throw new InputException("a breakpoint is a step such as 12, or a label such as \"LBL 2\", unlike "
                    + InputException.quote(text));
        }
        return calculator.debugger().stepsOfLabel(text.substring(text.length() - 1));
    }

    private static Predicate<Calculator> condition(String text, MachineModel model) {
        Matcher parts = Pattern.compile(CONDITION).matcher(text);
        if (text.length() > 100 || !parts.matches()) {
            throw new InputException(
                    "a condition compares two of X, Y, Z, T, LASTX, a register and a number, as in \"R3 > 5\"");
        }
        Function<Calculator, Decimal> left = operand(parts.group(1), model);
        Function<Calculator, Decimal> right = operand(parts.group(3), model);
        String relation = parts.group(2)
                .replace("≠", "<>")
                .replace("!=", "<>")
                .replace("≤", "<=")
                .replace("≥", ">=");
        return machine ->
                relation.indexOf("<=>".charAt(Integer.signum(left.apply(machine).compareTo(right.apply(machine))) + 1))
                        >= 0;
    }

    private static Function<Calculator, Decimal> operand(String text, MachineModel model) {
        for (StackRegister level : StackRegister.values()) {
            if (level.name().replace("_", "").equalsIgnoreCase(text.replace(" ", ""))) {
                return machine -> machine.get(level);
            }
        }
        if (text.regionMatches(true, 0, "R", 0, 1)) {
            int register = model.registerNamed(text.substring(1).strip());
            return machine -> machine.register(register);
        }
        Decimal number = Decimal.parse(text);
        return machine -> number;
    }

    /** Why the program was stopped, and where. */
    public static String explain(Stop stop, Driver calculator) {
        String why = switch (stop) {
            case STEPS -> "stopped after " + calculator.maxSteps() + " steps (--max-steps)";
            case PAUSES -> "stopped after " + calculator.maxPauses() + " pauses (--max-pauses)";
            case BREAKPOINT -> "breakpoint";
            case WATCH -> "a watched register changed";
            case CANCELLED -> "interrupted";
        };
        return why + ", before step " + calculator.nextStep() + " ("
                + calculator.program().at(calculator.nextStep()).mnemonic() + ")";
    }
}
