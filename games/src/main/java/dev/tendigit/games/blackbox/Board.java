package dev.tendigit.games.blackbox;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.number.Arithmetic;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.games.internal.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Balls hidden in a square box. Immutable. */
public final class Board {
    /** The size of the usual box, which is the one that the HP-29C plays. */
    public static final int USUAL_SIZE = 8;

    /** The usual number of balls. */
    public static final int USUAL_BALLS = 4;

    private final Grid grid;
    private final List<Cell> balls;

    private Board(int size, Collection<Cell> balls) {
        check(size, balls.size());
        grid = new Grid(size);
        for (Cell ball : balls) {
            if (grid.has(grid.place(inside(ball)))) {
                throw new InputException("two balls are on the cell " + ball);
            }
            grid.set(grid.place(ball), true);
        }
        this.balls = balls.stream().sorted().toList();
    }

    static void check(int size, int balls) {
        if (size < 5 || size > 12) {
            throw new InputException("a board is 5 to 12 cells across, not " + size);
        }
        if (balls < 1 || balls > size * size / 2) {
            throw new InputException(
                    "a board of " + size + " by " + size + " takes 1 to " + size * size / 2 + " balls, not " + balls);
        }
    }

    /**
     * A board with these balls.
     *
     * @throws InputException unless the size is from 5 to 12, and the balls are on distinct cells and fill at most half
     */
    public static Board of(int size, Collection<Cell> balls) {
        return new Board(size, balls);
    }

    /** A board with the balls written as in {@code 3,2 4,5 4,7 8,8}. */
    public static Board parse(int size, String balls) {
        return of(
                size,
                Arrays.stream(balls.replaceAll(" ?, ?", ",").split("[\\s;]+", -1))
                        .filter(cell -> !cell.isEmpty())
                        .map(Cell::parse)
                        .toList());
    }

    /**
     * The board that a seed deals, which in the usual game is the HP-29C's too. It walks back through the cells, and takes
     * each with the chance of balls left to cells left.
     */
    public static Board deal(Decimal seed, int size, int balls) {
        check(size, balls);
        SeededRandom dice = new SeededRandom(seed);
        List<Cell> dealt = new ArrayList<>();
        for (int left = size * size; dealt.size() < balls; left--) {
            Cell cell = new Cell((left - 1) / size + 1, (left - 1) % size + 1);
            // The calculator has no steps to spare for counting cells, and takes 8·(row.column − 1) for their number.
            long drawn = size == USUAL_SIZE && balls == USUAL_BALLS
                    ? Arithmetic.multiply(
                            dice.times(Packed.round(10L * cell.row() + cell.column() - 10, -1)),
                            Packed.round(USUAL_SIZE, 0))
                    : dice.times(Packed.round(left, 0));
            if (drawn < Packed.round(balls - dealt.size(), 0)) {
                dealt.add(cell);
            }
        }
        return of(size, dealt);
    }

    /** How many cells it has across. */
    public int size() {
        return grid.size;
    }

    /** The balls, in reading order. */
    public List<Cell> balls() {
        return balls;
    }

    /** Every port: N, E, S and then W. */
    public List<Port> ports() {
        return List.copyOf(grid.ports);
    }

    /**
     * Where a ray from this port ends.
     *
     * @throws InputException if the board has no such port
     */
    public Ray fire(Port port) {
        int exit = grid.trace(indexOf(port), null);
        return new Ray(port, exit == Grid.HIT ? Optional.empty() : Optional.of(grid.ports.get(exit)));
    }

    /** The places through which that ray goes, from its port to the ball that it hits or the port where it comes out. */
    public List<Cell> path(Port port) {
        List<Cell> path = new ArrayList<>(List.of(port.place(size())));
        grid.trace(indexOf(port), place -> path.add(grid.cell(place)));
        return path;
    }

    /** Whether no ray could tell this board from the other. */
    public boolean answersLike(Board other) {
        return size() == other.size()
                && grid.ports.stream().allMatch(port -> fire(port).equals(other.fire(port)));
    }

    int indexOf(Port port) {
        if (port.number() < 1 || port.number() > size()) {
            throw new InputException("there is no port " + port + ": each side has 1 to " + size());
        }
        return grid.index(port);
    }

    Cell inside(Cell cell) {
        if (Math.min(cell.row(), cell.column()) < 1 || Math.max(cell.row(), cell.column()) > size()) {
            throw new InputException("there is no cell " + cell + ": rows and columns run from 1 to " + size());
        }
        return cell;
    }

    @Override
    public String toString() {
        return balls.stream().map(Cell::toString).collect(Collectors.joining(" "));
    }
}
