package dev.tendigit.workshop.plot;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.workshop.sweep.Case;
import dev.tendigit.workshop.sweep.Cases;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * X against the first name of a sweep, with a curve for each combination of the other names. More than six curves are
 * drawn as the one band that they cover. A case that errs, overflows or reaches a bound leaves a gap. Memory does not
 * grow with the cases.
 *
 * <pre>{@code
 * Plot plot = new Plot("Sine", cases);
 * Sweep.of(calculator, "{a} SIN", cases).run(Plot::point, plot::add);
 * String svg = plot.svg();
 * }</pre>
 */
public final class Plot {
    private static final int MOST_CURVES = 6;

    private final String title;
    private final List<String> names;
    private final Map<List<String>, Curve> curves = new LinkedHashMap<>();
    private final Curve all = new Curve();
    private long gaps;

    /**
     * What is drawn of a case.
     *
     * @param result X, or NaN for a gap
     */
    public record Point(List<String> values, double result) {}

    /**
     * An empty plot.
     *
     * @throws InputException if the cases have no name
     */
    public Plot(String title, Cases cases) {
        this.title = title;
        names = cases.names();
        if (names.isEmpty()) {
            throw new InputException("a plot needs a name with values, to draw X against");
        }
    }

    /** The point of a case. */
    public static Point point(Case each) {
        Decimal x = each.calculator().x();
        // An overflow shows the largest number and no error, and would flatten every other point.
        boolean gap = each.calculator().error()
                || Math.abs(x.bits()) == Packed.LARGEST
                || each.outcome().stopped().isPresent();
        return new Point(each.values(), gap ? Double.NaN : x.doubleValue());
    }

    /**
     * Adds a point.
     *
     * @throws InputException if its first value is no number
     */
    public void add(Point point) {
        double at = number(point.values().get(0));
        gaps += Double.isNaN(point.result()) ? 1 : 0;
        all.add(at, point.result());
        if (curves.size() <= MOST_CURVES) {
            curves.computeIfAbsent(point.values().subList(1, names.size()), others -> new Curve())
                    .add(at, point.result());
        }
    }

    private double number(String value) {
        try {
            return Decimal.parse(value.replace('−', '-').replace('–', '-')).doubleValue();
        } catch (InputException e) {
            throw new InputException("X cannot be drawn against " + names.get(0) + ": " + e.getMessage(), e);
        }
    }

    /** The plot in characters, 80 wide and about 22 high. */
    public List<String> text() {
        return new TextPlot(figure()).lines();
    }

    /** The plot as an SVG document. */
    public String svg() {
        return new SvgPlot(figure()).document();
    }

    /** Whether this text is such a document. */
    public static boolean isSvgOfAPlot(String text) {
        return SvgPlot.START.matcher(text).lookingAt();
    }

    private Figure figure() {
        List<String> others = names.subList(1, names.size());
        List<Figure.Series> series = new ArrayList<>();
        if (curves.size() > MOST_CURVES) {
            series.add(
                    new Figure.Series("least to greatest, over " + String.join(" and ", others), all.columns(), false));
        } else {
            curves.forEach((values, curve) -> series.add(new Figure.Series(
                    IntStream.range(0, others.size())
                            .mapToObj(i -> others.get(i) + "=" + values.get(i))
                            .collect(Collectors.joining(" ")),
                    curve.columns(),
                    true)));
        }
        return new Figure(title, names.get(0), all.across(), all.upward(), series, gaps);
    }
}
