package dev.tendigit.workshop.plot;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A scale with ticks at round numbers, the first and last of which are its ends. */
final class Axis {
    private final List<BigDecimal> ticks = new ArrayList<>();
    private final double low;
    private final double high;

    /** An axis that covers the numbers with at most so many intervals, which must be two or more. */
    Axis(Span numbers, int most) {
        Span span = numbers.isEmpty() ? new Span(0, 1) : numbers;
        if (span.length() == 0) {
            double margin = span.low() == 0 ? 1 : Math.abs(span.low()) / 2;
            span = new Span(span.low() - margin, span.high() + margin);
        }
        BigDecimal power = BigDecimal.ONE.scaleByPowerOfTen((int) Math.floor(Math.log10(span.length() / most)));
        for (int factor : List.of(1, 2, 5, 10, 20, 50)) {
            BigDecimal step = power.multiply(BigDecimal.valueOf(factor));
            long first = BigDecimal.valueOf(span.low())
                    .divide(step, 0, RoundingMode.FLOOR)
                    .longValue();
            long last = BigDecimal.valueOf(span.high())
                    .divide(step, 0, RoundingMode.CEILING)
                    .longValue();
            if (last - first <= most) {
                LongStream.rangeClosed(first, last).forEach(n -> ticks.add(step.multiply(BigDecimal.valueOf(n))));
                break;
            }
        }
        low = ticks.get(0).doubleValue();
        high = ticks.get(intervals()).doubleValue();
    }

    int intervals() {
        return ticks.size() - 1;
    }

    /** The number at a tick, from 0 to {@link #intervals}. */
    String label(int tick) {
        BigDecimal value = ticks.get(tick).stripTrailingZeros();
        int exponent = value.precision() - value.scale() - 1;
        return exponent >= -4 && exponent < 10
                ? value.toPlainString()
                : value.scaleByPowerOfTen(-exponent).toPlainString() + "E" + exponent;
    }

    int longestLabel() {
        return IntStream.rangeClosed(0, intervals())
                .map(tick -> label(tick).length())
                .max()
                .orElseThrow();
    }

    /** How far along a number is, from 0 to 1. */
    double share(double number) {
        return Math.max(0, Math.min(1, (number - low) / (high - low)));
    }
}
