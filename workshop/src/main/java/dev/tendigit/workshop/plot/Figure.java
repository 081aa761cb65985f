package dev.tendigit.workshop.plot;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * What a plot shows, whatever it is drawn on.
 *
 * @param name what runs across
 * @param gaps how many cases have no result
 */
record Figure(String title, String name, Span across, Span upward, List<Series> series, long gaps) {
    /** A curve, whose columns are joined, or a band. */
    record Series(String legend, List<Curve.Column> columns, boolean joined) {
        /** The stretches that can be drawn without lifting the pen. */
        List<List<Curve.Column>> strokes() {
            List<List<Curve.Column>> strokes = new ArrayList<>();
            boolean down = false;
            for (Curve.Column column : columns) {
                if (!column.results().isEmpty()) {
                    if (!down || column.hasGap()) {
                        strokes.add(new ArrayList<>());
                    }
                    strokes.get(strokes.size() - 1).add(column);
                }
                down = joined && !column.hasGap();
            }
            return strokes;
        }
    }

    /** The places at which some case has no result. */
    DoubleStream placesOfGaps() {
        return series.stream()
                .flatMap(each -> each.columns().stream())
                .filter(Curve.Column::hasGap)
                .mapToDouble(Curve.Column::at);
    }

    String gapLegend() {
        return gaps + (gaps == 1 ? " case" : " cases") + " with an error or at a bound";
    }
}
