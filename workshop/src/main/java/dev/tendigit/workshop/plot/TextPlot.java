package dev.tendigit.workshop.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Draws a figure in characters. One curve is drawn in Braille dots, and several in a mark each. */
final class TextPlot {
    private static final int WIDTH = 80;
    private static final int MOST_ROWS = 16;
    private static final String MARKS = "*+o#@%";
    private static final char GAP = '×';
    private static final char NO_DOTS = '\u2800';

    /** A Braille character has two columns of four dots. These are their bits, from the top. */
    private static final int[][] DOTS = {{0x01, 0x02, 0x04, 0x40}, {0x08, 0x10, 0x20, 0x80}};

    private final Figure figure;
    private final Axis across;
    private final Axis upward;
    private final int margin;
    private final int rowsPerTick;
    private final int columnsPerTick;
    private final char[][] cells;

    TextPlot(Figure figure) {
        this.figure = figure;
        upward = new Axis(figure.upward(), 8);
        margin = upward.longestLabel() + 1;
        int label = new Axis(figure.across(), 10).longestLabel();
        int room = WIDTH - margin - 2 - label / 2;
        across = new Axis(figure.across(), Math.max(2, Math.min(10, room / (label + 2))));
        rowsPerTick = MOST_ROWS / upward.intervals();
        columnsPerTick = room / across.intervals();
        cells = new char[rowsPerTick * upward.intervals() + 1][columnsPerTick * across.intervals() + 1];
        for (char[] row : cells) {
            Arrays.fill(row, ' ');
        }
        for (int i = 0; i < figure.series().size(); i++) {
            for (List<Curve.Column> stroke : figure.series().get(i).strokes()) {
                draw(stroke, i);
            }
        }
    }

    private void draw(List<Curve.Column> stroke, int series) {
        double x = column(stroke.get(0).at());
        double y = row(stroke.get(0).results().low());
        for (Curve.Column column : stroke) {
            line(x, y, column(column.at()), row(column.results().low()), series);
            x = column(column.at());
            y = row(column.results().high());
            line(x, row(column.results().low()), x, y, series);
        }
    }

    /** In characters from the left edge. A tick stands in the middle of its character. */
    private double column(double at) {
        return across.share(at) * (cells[0].length - 1) + 0.5;
    }

    private double row(double result) {
        return (1 - upward.share(result)) * (cells.length - 1) + 0.5;
    }

    private void line(double x0, double y0, double x1, double y1, int series) {
        int dots = (int) Math.ceil(Math.max(2 * Math.abs(x1 - x0), 4 * Math.abs(y1 - y0)));
        for (int i = 0; i <= dots; i++) {
            double share = i / (double) Math.max(1, dots);
            dot(x0 + share * (x1 - x0), y0 + share * (y1 - y0), series);
        }
    }

    private void dot(double x, double y, int series) {
        char[] row = cells[(int) y];
        int dots = (row[(int) x] == ' ' ? NO_DOTS : row[(int) x]) | DOTS[(int) (2 * x) % 2][(int) (4 * y) % 4];
        row[(int) x] = figure.series().size() == 1 ? (char) dots : MARKS.charAt(series);
    }

    List<String> lines() {
        List<String> lines = new ArrayList<>(List.of((" ".repeat(margin) + "X  " + figure.title()).stripTrailing()));
        for (int row = 0; row < cells.length; row++) {
            boolean tick = row % rowsPerTick == 0;
            String label = tick ? upward.label(upward.intervals() - row / rowsPerTick) : "";
            lines.add((" ".repeat(margin - 1 - label.length()) + label + (tick ? " ┤" : " │") + new String(cells[row]))
                    .stripTrailing());
        }
        lines.add(" ".repeat(margin) + "└" + rule());
        lines.add(labels());
        lines.add(" "
                        .repeat(Math.max(
                                0, margin + 1 + (cells[0].length - figure.name().length()) / 2))
                + figure.name());
        legend().forEach(entry -> lines.add(" ".repeat(margin) + entry));
        return lines;
    }

    private String rule() {
        char[] rule = new char[cells[0].length];
        for (int column = 0; column < rule.length; column++) {
            rule[column] = column % columnsPerTick == 0 ? '┬' : '─';
        }
        figure.placesOfGaps().forEach(at -> rule[(int) column(at)] = GAP);
        return new String(rule);
    }

    private String labels() {
        StringBuilder labels = new StringBuilder();
        for (int tick = 0; tick <= across.intervals(); tick++) {
            String label = across.label(tick);
            int start = margin + 1 + tick * columnsPerTick - label.length() / 2;
            labels.append(" ".repeat(Math.max(1, start - labels.length()))).append(label);
        }
        return labels.toString();
    }

    private List<String> legend() {
        List<Figure.Series> series = figure.series();
        StringJoiner curves = new StringJoiner("   ");
        for (int i = 0; i < series.size(); i++) {
            curves.add((series.size() == 1 ? "" : MARKS.charAt(i) + " ")
                    + series.get(i).legend());
        }
        return Stream.of(curves.toString(), figure.gaps() == 0 ? "" : GAP + " " + figure.gapLegend())
                .filter(entry -> !entry.isEmpty())
                .toList();
    }
}
