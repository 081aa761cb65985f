package dev.tendigit.cli.internal.play;

import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.games.blackbox.Blackbox;
import dev.tendigit.games.blackbox.Board;
import dev.tendigit.games.blackbox.Cell;
import dev.tendigit.games.blackbox.Ray;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A board with its balls and the answer at every port, as the documentation of Emacs's Blackbox draws one. */
public final class RayChart {
    private final Board board;
    private final List<Ray> rays;

    /** Fires at every port of the game. */
    public RayChart(Blackbox game) {
        board = game.board();
        rays = board.ports().stream().map(game::fire).toList();
    }

    /** Both ends of a detour have its number. */
    public List<String> rows() {
        Map<Cell, String> marks = new HashMap<>();
        board.balls().forEach(ball -> marks.put(ball, "O"));
        int detours = 0;
        for (Ray ray : rays) {
            if (!marks.containsKey(ray.entry().place(board.size()))) {
                String mark = ray.isDetour() ? Integer.toString(++detours) : ray.result();
                marks.put(ray.entry().place(board.size()), mark);
                ray.exit().ifPresent(exit -> marks.put(exit.place(board.size()), mark));
            }
        }
        String cell = "%" + Integer.toString(detours).length() + "s";
        int edge = board.size() + 1;
        return IntStream.rangeClosed(0, edge)
                .mapToObj(row -> IntStream.rangeClosed(0, edge)
                        .mapToObj(column ->
                                cell.formatted(marks.getOrDefault(new Cell(row, column), row % edge == 0 ? "" : "-")))
                        .collect(Collectors.joining(" "))
                        .stripTrailing())
                .toList();
    }

    public Map<String, Object> json() {
        Map<String, Object> answers = new LinkedHashMap<>();
        rays.forEach(ray -> answers.put(ray.entry().toString(), ray.result()));
        return Json.object("balls", board.balls(), "rays", answers);
    }
}
