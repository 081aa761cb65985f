package dev.tendigit.cli.internal.play;

import dev.tendigit.cli.internal.io.Style;
import dev.tendigit.cli.internal.terminal.Screen;
import dev.tendigit.games.blackbox.Blackbox;
import dev.tendigit.games.blackbox.Cell;
import dev.tendigit.games.blackbox.Ray;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Draws the box with its markers, three columns to a cell. A reveal shows a wrong mark as x, and a ball that was missed as o. */
final class BoardPicture {
    /** The line through a cell, by the sides that it touches: 1 up, 2 right, 4 down, 8 left. */
    private static final String LINES = " ╵╶└╷│┌├╴┘─┴┐┤┬┼";

    private static final int RIGHT = 2;
    private static final int LEFT = 8;

    private final Blackbox game;
    private final int size;
    private final BiFunction<Style, String, String> paint;

    BoardPicture(Blackbox game, BiFunction<Style, String, String> paint) {
        this.game = game;
        this.paint = paint;
        size = game.board().size();
    }

    /** The picture, with the paths of these rays drawn in. */
    List<String> rows(@Nullable Cell cursor, boolean revealed, List<Ray> traced) {
        Map<Cell, String> markers = markers();
        Map<Cell, Integer> lines = lines(traced);
        List<String> rows = new ArrayList<>(List.of(paint.apply(
                Style.DIM,
                IntStream.rangeClosed(1, size)
                        .mapToObj(n -> String.format("%2d ", n))
                        .collect(Collectors.joining("", "      ", ""))
                        .stripTrailing())));
        for (int row = 0; row <= size + 1; row++) {
            StringBuilder text = new StringBuilder(
                    paint.apply(Style.DIM, row >= 1 && row <= size ? String.format("%2d ", row) : "   "));
            for (int column = 0; column <= size + 1; column++) {
                Cell place = new Cell(row, column);
                boolean inside = row >= 1 && row <= size && column >= 1 && column <= size;
                int line = inside ? lines.getOrDefault(place, 0) : 0;
                String middle = inside ? cell(place, revealed, line) : markers.getOrDefault(place, " ");
                // The markers from 10 up take the blank before them.
                boolean wide = !inside && Screen.filled(middle, 2).equals(middle);
                boolean here = place.equals(cursor);
                text.append(wide ? "" : here ? paint.apply(Style.BOLD, "[") : edge(line & LEFT))
                        .append(middle)
                        .append(here ? paint.apply(Style.BOLD, "]") : edge(line & RIGHT));
            }
            rows.add(text.toString().stripTrailing());
        }
        return rows;
    }

    private String edge(int touched) {
        return touched == 0 ? " " : paint.apply(Style.BLUE, "─");
    }

    private String cell(Cell cell, boolean revealed, int line) {
        boolean ball = revealed && game.board().balls().contains(cell);
        if (game.marks().contains(cell)) {
            return !revealed
                    ? paint.apply(Style.BOLD, "O")
                    : ball ? paint.apply(Style.GREEN, "O") : paint.apply(Style.RED, "x");
        }
        return ball
                ? paint.apply(Style.GOLD, "o")
                : line != 0 ? paint.apply(Style.BLUE, LINES.substring(line, line + 1)) : paint.apply(Style.DIM, "·");
    }

    private Map<Cell, String> markers() {
        Map<Cell, String> markers = new HashMap<>();
        int detours = 0;
        for (Ray ray : game.rays()) {
            String marker = ray.isDetour()
                    ? paint.apply(Style.GREEN, Integer.toString(++detours))
                    : paint.apply(ray.exit().isEmpty() ? Style.RED : Style.GOLD, ray.result());
            markers.put(ray.entry().place(size), marker);
            ray.exit().ifPresent(exit -> markers.put(exit.place(size), marker));
        }
        return markers;
    }

    private Map<Cell, Integer> lines(List<Ray> rays) {
        Map<Cell, Integer> lines = new HashMap<>();
        for (Ray ray : rays) {
            List<Cell> path = game.board().path(ray.entry());
            for (int i = 1; i < path.size(); i++) {
                lines.merge(path.get(i - 1), toward(path.get(i - 1), path.get(i)), (a, b) -> a | b);
                lines.merge(path.get(i), toward(path.get(i), path.get(i - 1)), (a, b) -> a | b);
            }
        }
        return lines;
    }

    private static int toward(Cell from, Cell to) {
        return to.row() < from.row() ? 1 : to.row() > from.row() ? 4 : to.column() > from.column() ? RIGHT : LEFT;
    }
}
