package dev.tendigit.workshop.sweep;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Evenly spaced numbers. They are counted in whole units of the last decimal, so no error builds up. */
record Range(long first, long step, long size, int decimals) implements Values {
    private static final int DIGITS = 10;
    private static final BigDecimal MOST_UNITS = BigDecimal.TEN.pow(DIGITS);
    private static final String NUMBER = "\\s*([-+]?(?:\\d+(?:\\.\\d+)?|\\.\\d+)(?:[eE][-+]?\\d{1,3})?)\\s*";
    private static final Pattern FORM = Pattern.compile(NUMBER + "\\.\\.(?!\\.)" + NUMBER + "(?::" + NUMBER + ")?");

    static Range parse(String text) {
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            throw refusal(text, "is no range such as 1..100 or 0..1:0.05");
        }
        BigDecimal first = number(form.group(1), text);
        BigDecimal end = number(form.group(2), text);
        BigDecimal step = form.group(3) == null ? BigDecimal.ONE : number(form.group(3), text);
        if (step.signum() == 0) {
            throw refusal(text, "never ends, since its step is 0");
        }
        if (end.compareTo(first) == -step.signum()) {
            throw refusal(
                    text, "is empty: its step would have to be " + step.negate().toPlainString());
        }
        BigDecimal steps = end.subtract(first).divide(step, 0, RoundingMode.DOWN);
        return of(first, steps.signum() == 0 ? BigDecimal.ZERO : step, steps, text);
    }

    private static Range of(BigDecimal first, BigDecimal step, BigDecimal steps, String text) {
        int decimals = Stream.of(first, step)
                .filter(number -> number.signum() != 0)
                .mapToInt(BigDecimal::scale)
                .max()
                .orElse(0);
        BigDecimal largest = first.abs().max(first.add(step.multiply(steps)).abs());
        if (largest.scaleByPowerOfTen(decimals).compareTo(MOST_UNITS) > 0) {
            throw refusal(text, "has values of more than ten digits");
        }
        return new Range(
                first.scaleByPowerOfTen(decimals).longValueExact(),
                step.scaleByPowerOfTen(decimals).longValueExact(),
                steps.longValueExact() + 1,
                decimals);
    }

    private static BigDecimal number(String number, String range) {
        BigDecimal rounded = Decimal.parse(number).toBigDecimal();
        if (rounded.compareTo(new BigDecimal(number)) != 0) {
            throw refusal(range, "has values of more than ten digits");
        }
        return rounded;
    }

    private static InputException refusal(String range, String cause) {
        return new InputException(InputException.quote(range) + " " + cause);
    }

    /** A value in plain figures if the display has room to type them, and otherwise with an exponent. */
    private String at(long index) {
        long units = first + index * step;
        if (decimals == 0 && Math.abs(units) < 10_000_000_000L) {
            return Long.toString(units);
        }
        BigDecimal value = BigDecimal.valueOf(units, decimals).stripTrailingZeros();
        int exponent = value.precision() - value.scale() - 1;
        return exponent < DIGITS && value.scale() < DIGITS
                ? value.toPlainString()
                : value.scaleByPowerOfTen(-exponent).toPlainString() + "e" + exponent;
    }

    @Override
    public Iterator<String> iterator() {
        // A stream's iterator would take longer than many a case does.
        return new Iterator<>() {
            private long index;

            @Override
            public boolean hasNext() {
                return index < size;
            }

            @Override
            public String next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return at(index++);
            }
        };
    }

    @Override
    public OptionalLong count() {
        return OptionalLong.of(size);
    }

    @Override
    public List<String> samples() {
        return List.of(at(0), at(Math.min(1, size - 1)), at(size - 1));
    }
}
