package dev.tendigit.core.spi.driver;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.program.Listing;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A breakpoint's comparison, such as {@code R3 > 5}.
 *
 * @param relation those of {@code <}, {@code =} and {@code >} for which it holds
 */
record Condition(Operand left, String relation, Operand right) implements Predicate<Calculator> {
    private static final Pattern FORM = Pattern.compile("(.+?)\\s*(<=|>=|!=|==|<>|[<>=≠≤≥])\\s*(.+)");
    private static final int LONGEST = 100;

    /** A cell, or else a number. */
    record Operand(@Nullable WatchedValue cell, Decimal number) {
        Decimal in(Calculator calculator) {
            return cell == null ? number : cell.in(calculator);
        }

        @Override
        public String toString() {
            return cell == null ? number.toBigDecimal().toPlainString() : cell.name();
        }
    }

    static Condition parse(String text, Listing program) {
        Matcher parts = FORM.matcher(text);
        if (text.length() > LONGEST || !parts.matches()) {
            throw new InputException(
                    "a condition compares two of X, Y, Z, T, LASTX, a register and a number, as in \"R3 > 5\"");
        }
        String relation = switch (parts.group(2)) {
            case "≠", "!=" -> "<>";
            case "≤" -> "<=";
            case "≥" -> ">=";
            case "==" -> "=";
            default -> parts.group(2);
        };
        return new Condition(operand(parts.group(1), program), relation, operand(parts.group(3), program));
    }

    private static Operand operand(String text, Listing program) {
        WatchedValue cell = WatchedValue.named(text, program);
        if (cell == null && Character.isLetter(text.charAt(0))) {
            throw WatchedValue.unknown(text, program);
        }
        return new Operand(cell, cell == null ? Decimal.parse(text) : Decimal.ZERO);
    }

    @Override
    public boolean test(Calculator calculator) {
        int order = Integer.signum(left.in(calculator).compareTo(right.in(calculator)));
        return relation.indexOf("<=>".charAt(order + 1)) >= 0;
    }

    @Override
    public String toString() {
        return "if " + left + " " + relation + " " + right;
    }
}
