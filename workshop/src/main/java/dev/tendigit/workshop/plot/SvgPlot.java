package dev.tendigit.workshop.plot;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/** Draws a figure as SVG. */
final class SvgPlot {
    static final Pattern START = Pattern.compile("<svg [^>]*>\\s*<title>X against ");

    private static final int WIDTH = 640;
    private static final int HEIGHT = 360;
    private static final int TOP = 44;
    private static final int BOTTOM = TOP + HEIGHT;
    private static final int LINE = 18;
    private static final int CHARACTER = 8;

    /** Up to so many points, each is marked. */
    private static final int FEW = 60;

    /** From Okabe and Ito's set, which the colour-blind can tell apart. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#000000");

    private static final String GAP_COLOUR = "#d55e00";

    private final Figure figure;
    private final Axis across;
    private final Axis upward;
    private final int left;
    private final StringBuilder body = new StringBuilder();
    private int legendAt = BOTTOM + 3 * LINE;

    SvgPlot(Figure figure) {
        this.figure = figure;
        int label = new Axis(figure.across(), 10).longestLabel();
        across = new Axis(figure.across(), Math.max(2, Math.min(10, WIDTH / (CHARACTER * (label + 2)))));
        upward = new Axis(figure.upward(), 10);
        left = 40 + CHARACTER * Math.max(upward.longestLabel(), label / 2);
    }

    String document() {
        text(left + WIDTH / 2.0, TOP - LINE, "text-anchor=\"middle\" font-size=\"16\"", figure.title());
        axes();
        for (int i = 0; i < figure.series().size(); i++) {
            draw(figure.series().get(i), COLOURS.get(i));
        }
        markGaps();
        int width = left + WIDTH + 20 + CHARACTER * across.longestLabel() / 2;
        return format("""
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" font-family="sans-serif" font-size="13">
                <title>%3$s</title>
                <rect width="%1$d" height="%2$d" fill="white"/>
                %4$s</svg>
                """, width, legendAt + LINE, escaped("X against " + figure.name()), body);
    }

    private void axes() {
        for (int tick = 0; tick <= across.intervals(); tick++) {
            double x = left + WIDTH * tick / (double) across.intervals();
            line(x, TOP, x, BOTTOM, tick == 0 ? "#444" : "#e4e4e4");
            text(x, BOTTOM + LINE, "text-anchor=\"middle\"", across.label(tick));
        }
        for (int tick = 0; tick <= upward.intervals(); tick++) {
            double y = BOTTOM - HEIGHT * tick / (double) upward.intervals();
            line(left, y, left + WIDTH, y, tick == 0 ? "#444" : "#e4e4e4");
            text(left - CHARACTER, y + 4, "text-anchor=\"end\"", upward.label(tick));
        }
        text(left + WIDTH / 2.0, BOTTOM + 2.3 * LINE, "text-anchor=\"middle\" font-weight=\"bold\"", figure.name());
        text(12, TOP + HEIGHT / 2.0 + 4, "font-weight=\"bold\"", "X");
    }

    private void draw(Figure.Series series, String colour) {
        body.append(format("<g fill=\"%s\" stroke=\"%1$s\" stroke-width=\"1.5\" stroke-linejoin=\"round\">\n", colour));
        for (List<Curve.Column> stroke : series.strokes()) {
            List<String> points = new ArrayList<>();
            for (Curve.Column column : stroke) {
                DoubleStream.of(column.results().low(), column.results().high())
                        .distinct()
                        .forEach(result -> points.add(format("%.1f,%.1f", x(column.at()), y(result))));
            }
            if (points.size() > 1) {
                body.append("<polyline fill=\"none\" points=\"")
                        .append(String.join(" ", points))
                        .append("\"/>\n");
            }
            if (points.size() == 1 || series.columns().size() <= FEW) {
                points.forEach(point -> body.append("<circle r=\"1.5\" cx=\"")
                        .append(point.replace(",", "\" cy=\""))
                        .append("\"/>\n"));
            }
        }
        body.append("</g>\n");
        if (!series.legend().isEmpty()) {
            legendAt += LINE;
            body.append(format(
                    "<rect x=\"%d\" y=\"%d\" width=\"16\" height=\"3\" fill=\"%s\"/>\n", left, legendAt - 6, colour));
            text(left + 24, legendAt, "", series.legend());
        }
    }

    private void markGaps() {
        figure.placesOfGaps().map(at -> Math.rint(x(at))).distinct().forEach(x -> cross(x, BOTTOM));
        if (figure.gaps() > 0) {
            legendAt += LINE;
            cross(left + 8, legendAt - 4);
            text(left + 24, legendAt, "", figure.gapLegend());
        }
    }

    private void cross(double x, double y) {
        body.append(format(
                "<path d=\"M%.0f %.0f l6 6 m0 -6 l-6 6\" stroke=\"%s\" stroke-width=\"1.5\"/>\n",
                x - 3, y - 3, GAP_COLOUR));
    }

    private double x(double at) {
        return left + WIDTH * across.share(at);
    }

    private double y(double result) {
        return BOTTOM - HEIGHT * upward.share(result);
    }

    private void line(double x1, double y1, double x2, double y2, String colour) {
        body.append(format(
                "<line x1=\"%.1f\" y1=\"%.1f\" x2=\"%.1f\" y2=\"%.1f\" stroke=\"%s\"/>\n", x1, y1, x2, y2, colour));
    }

    private void text(double x, double y, String attributes, String text) {
        body.append(format("<text x=\"%.1f\" y=\"%.1f\" %s>%s</text>\n", x, y, attributes, escaped(text)));
    }

    /** XML has no way at all to write most control characters. */
    private static String escaped(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]", "\uFFFD")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }

    @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not on the class path.
    private static String format(String form, Object... values) {
        return String.format(Locale.ROOT, form, values);
    }
}
