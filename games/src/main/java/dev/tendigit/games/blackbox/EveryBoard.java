package dev.tendigit.games.blackbox;

import dev.tendigit.core.InputException;
import dev.tendigit.games.Progress;
import dev.tendigit.games.Totals;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays every board of one size with the {@link RayPlanner}. Each game is scored by the rules, not by the planner's own sums. */
final class EveryBoard {
    private static final int PARALLEL_FROM = 2_000;

    private final Candidates candidates;
    private final Grid grid;
    private final Progress progress;
    private final int boardCount;
    private final AtomicInteger played = new AtomicInteger();

    private EveryBoard(int size, int balls, Progress progress) {
        this.progress = progress;
        grid = new Grid(size);
        List<short[]> boards = Candidates.enumerate(grid, balls, () -> true);
        candidates = new Candidates(size, balls, boards);
        boardCount = boards.size();
    }

    static Totals play(int size, int balls, Progress progress) {
        Board.check(size, balls);
        if (Candidates.count(size, balls) > Candidates.MOST) {
            throw new InputException("a game of " + balls + " balls on " + size + " by " + size
                    + " has too many boards to play them all: the most is " + Candidates.MOST);
        }
        progress.reached(0);
        EveryBoard tournament = new EveryBoard(size, balls, progress);
        return tournament.play(tournament.candidates.all(), List.of(), new RayPlanner(tournament.candidates));
    }

    private Totals play(int[] boards, List<Port> fired, RayPlanner planner) {
        int port = boards.length == 1 ? RayPlanner.STOP : planner.choose(boards);
        if (port == RayPlanner.STOP) {
            List<Cell> marks = Arrays.stream(planner.likeliest(boards))
                    .mapToObj(grid::cell)
                    .toList();
            progress.reached((double) played.addAndGet(boards.length) / boardCount);
            return Arrays.stream(boards)
                    .mapToObj(board -> score(board, fired, marks))
                    .reduce(Totals.NONE, Totals::plus);
        }
        List<Port> rays =
                Stream.concat(fired.stream(), Stream.of(grid.ports.get(port))).toList();
        List<int[]> parts = planner.split(boards, port);
        Stream<Totals> results = boards.length >= PARALLEL_FROM
                ? parts.parallelStream().map(part -> play(part, rays, new RayPlanner(candidates)))
                : parts.stream().map(part -> play(part, rays, planner));
        return results.reduce(Totals.NONE, Totals::plus);
    }

    private Totals score(int board, List<Port> rays, List<Cell> marks) {
        List<Cell> balls = IntStream.range(0, candidates.balls)
                .mapToObj(ball -> grid.cell(candidates.places[board * candidates.balls + ball]))
                .toList();
        Blackbox game = Blackbox.byRules(Board.of(candidates.size, balls));
        rays.forEach(game::fire);
        marks.forEach(game::mark);
        int score = game.done(true).score();
        return new Totals(1, score, score);
    }
}
