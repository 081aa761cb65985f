package dev.tendigit.games.blackbox;

import dev.tendigit.games.Remaining;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Finds a hint with a bounded amount of work, whatever the size of the game. */
final class BlackboxAdviser {
    private static final int MOST_PLAYED_OUT = 30_000;
    private static final int SAMPLES = 200_000;
    private static final int ENOUGH = 5_000;
    private static final int TRACE_BUDGET = 8_000_000;
    private static final int MOVES_PER_CLIMB = 10_000;

    /** How readily a climb takes a move that makes one more answer wrong. */
    private static final double BOLDNESS = 0.02;

    private final Grid grid;
    private final int balls;
    private final int[] entries;
    private final int[] exits;
    private final SplittableRandom random = new SplittableRandom(1);

    BlackboxAdviser(int size, int balls, List<Ray> rays) {
        grid = new Grid(size);
        this.balls = balls;
        entries = rays.stream().mapToInt(ray -> grid.index(ray.entry())).toArray();
        exits = rays.stream()
                .mapToInt(ray -> ray.exit().map(grid::index).orElse(Grid.HIT))
                .toArray();
    }

    Blackbox.Hint hint() {
        double all = Candidates.count(grid.size, balls);
        if (all <= Candidates.MOST) {
            List<short[]> boards = Candidates.enumerate(grid, balls, () -> wrongAnswers(1) == 0);
            return advise(boards, new Remaining(boards.size(), Remaining.Basis.EXACT));
        }
        List<short[]> boards = new ArrayList<>();
        int tried = 0;
        for (; tried < SAMPLES && boards.size() < ENOUGH; tried++) {
            short[] layout = scatter();
            if (wrongAnswers(1) == 0) {
                boards.add(layout);
            }
            Candidates.put(layout, grid, false);
        }
        if (boards.size() >= ENOUGH / 50) {
            return advise(boards, new Remaining(Math.rint(all * boards.size() / tried), Remaining.Basis.ESTIMATED));
        }
        boards = climb();
        return advise(boards, new Remaining(Math.max(1, boards.size()), Remaining.Basis.AT_LEAST));
    }

    private Blackbox.Hint advise(List<short[]> boards, Remaining remaining) {
        if (boards.isEmpty()) {
            Optional<Port> unmarked = grid.ports.stream()
                    .filter(port -> IntStream.concat(Arrays.stream(entries), Arrays.stream(exits))
                            .noneMatch(used -> used == grid.index(port)))
                    .findFirst();
            return new Blackbox.Hint(unmarked, List.of(), remaining);
        }
        Candidates candidates = new Candidates(grid.size, balls, boards);
        RayPlanner planner = new RayPlanner(candidates);
        int[] all = candidates.all();
        int port =
                remaining.sampled() || all.length > MOST_PLAYED_OUT ? planner.chooseGreedily(all) : planner.choose(all);
        List<Cell> likeliest = Arrays.stream(planner.likeliest(all))
                .mapToObj(grid::cell)
                .sorted()
                .toList();
        return new Blackbox.Hint(
                port == RayPlanner.STOP ? Optional.empty() : Optional.of(grid.ports.get(port)), likeliest, remaining);
    }

    /** Where chance finds too few boards that fit, moves one ball at a time toward them. */
    private List<short[]> climb() {
        Map<String, short[]> found = new LinkedHashMap<>();
        for (int budget = TRACE_BUDGET;
                budget > 0 && found.size() < ENOUGH;
                budget -= MOVES_PER_CLIMB * entries.length) {
            short[] layout = scatter();
            int wrong = wrongAnswers(entries.length);
            for (int move = 0, fitting = 0; move < MOVES_PER_CLIMB && fitting < ENOUGH / 20; move++) {
                int after = tryMove(layout, wrong);
                wrong = after < 0 ? wrong : after;
                if (after == 0) {
                    short[] sorted = layout.clone();
                    Arrays.sort(sorted);
                    found.put(Arrays.toString(sorted), sorted);
                    fitting++;
                }
            }
            Candidates.put(layout, grid, false);
        }
        return List.copyOf(found.values());
    }

    /** Moves a random ball, and gives the wrong answers then; or takes the move back, and gives -1. */
    private int tryMove(short[] layout, int wrong) {
        int ball = random.nextInt(balls);
        int place = freePlace();
        grid.set(layout[ball], false);
        grid.set(place, true);
        int allowed = wrong + (int) (Math.log(1 - random.nextDouble()) / Math.log(BOLDNESS));
        int after = wrongAnswers(allowed + 1);
        if (after <= allowed) {
            layout[ball] = (short) place;
            return after;
        }
        grid.set(place, false);
        grid.set(layout[ball], true);
        return -1;
    }

    private short[] scatter() {
        short[] layout = new short[balls];
        for (int ball = 0; ball < balls; ball++) {
            layout[ball] = (short) freePlace();
            grid.set(layout[ball], true);
        }
        return layout;
    }

    private int freePlace() {
        int place;
        do {
            place = grid.placeOfCell(random.nextInt(grid.size * grid.size));
        } while (grid.has(place));
        return place;
    }

    /** How many of the rays the grid would answer otherwise, counting no further than {@code most}. */
    private int wrongAnswers(int most) {
        int wrong = 0;
        for (int i = 0; i < entries.length && wrong < most; i++) {
            wrong += grid.trace(entries[i], null) == exits[i] ? 0 : 1;
        }
        return wrong;
    }
}
