package dev.tendigit.games.blackbox;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Many boards with the answer at each of their ports, in flat arrays. The solver works on indices into them. */
final class Candidates {
    /** The most boards that are looked at one by one. */
    static final int MOST = 700_000;

    final int size;
    final int balls;
    final int ports;

    /** For each board and port, 1 more than what {@link Grid#trace} gives: so 0 is a hit. */
    final byte[] answers;

    /** For each board, the places of its balls. */
    final short[] places;

    Candidates(int size, int balls, List<short[]> boards) {
        this.size = size;
        this.balls = balls;
        ports = 4 * size;
        answers = new byte[boards.size() * ports];
        places = new short[boards.size() * balls];
        int slices = Runtime.getRuntime().availableProcessors();
        IntStream.range(0, slices).parallel().forEach(slice -> {
            Grid grid = new Grid(size);
            for (int board = boards.size() * slice / slices; board < boards.size() * (slice + 1L) / slices; board++) {
                tabulate(board, boards.get(board), grid);
            }
        });
    }

    private void tabulate(int board, short[] layout, Grid grid) {
        System.arraycopy(layout, 0, places, board * balls, balls);
        put(layout, grid, true);
        for (int port = 0; port < ports; port++) {
            // A detour answers for both of its ends.
            if (answers[board * ports + port] == 0) {
                int exit = grid.trace(port, null);
                answers[board * ports + port] = (byte) (exit + 1);
                if (exit > port) {
                    answers[board * ports + exit] = (byte) (port + 1);
                }
            }
        }
        put(layout, grid, false);
    }

    static void put(short[] layout, Grid grid, boolean ball) {
        for (short place : layout) {
            grid.set(place, ball);
        }
    }

    int[] all() {
        return IntStream.range(0, places.length / balls).toArray();
    }

    /** How many boards a game has. */
    static double count(int size, int balls) {
        double count = 1;
        for (int i = 0; i < balls; i++) {
            count = count * (size * size - i) / (i + 1);
        }
        return Math.rint(count);
    }

    /** Every layout that passes the test, which sees it laid out in the grid. */
    static List<short[]> enumerate(Grid grid, int balls, BooleanSupplier test) {
        List<short[]> found = new ArrayList<>();
        extend(new short[balls], 0, 0, grid, test, found);
        return found;
    }

    private static void extend(
            short[] layout, int placed, int firstCell, Grid grid, BooleanSupplier test, List<short[]> found) {
        if (placed == layout.length) {
            if (test.getAsBoolean()) {
                found.add(layout.clone());
            }
            return;
        }
        for (int cell = firstCell; cell < grid.size * grid.size; cell++) {
            layout[placed] = (short) grid.placeOfCell(cell);
            grid.set(layout[placed], true);
            extend(layout, placed + 1, cell + 1, grid, test, found);
            grid.set(layout[placed], false);
        }
    }
}
