package dev.tendigit.games.blackbox;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.games.Progress;
import dev.tendigit.games.Remaining;
import dev.tendigit.games.Totals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One game of Blackbox, answered by the rules or by the HP-29C. The score counts against the player. */
public final class Blackbox {
    /** What each misplaced ball costs. */
    static final int PENALTY = 5;

    private final Board board;
    private final @Nullable Hp29cBlackbox calculator;
    private final List<Ray> rays = new ArrayList<>();
    private final SortedSet<Cell> marks = new TreeSet<>();
    private @Nullable Verdict verdict;

    /**
     * How a game ended.
     *
     * @param missed how many balls were misplaced
     * @param equivalent whether the marks were not the balls, but were accepted because no ray could tell them apart
     */
    public record Verdict(int missed, int score, boolean equivalent) {}

    /**
     * What the solver would do next.
     *
     * @param fire the port to fire at, or empty if it is time to mark the balls
     * @param likeliest the cells that most probably hold the balls
     */
    public record Hint(Optional<Port> fire, List<Cell> likeliest, Remaining remaining) {}

    private Blackbox(Board board, @Nullable Hp29cBlackbox calculator) {
        this.board = board;
        this.calculator = calculator;
    }

    /** A game by the rules. */
    public static Blackbox byRules(Board board) {
        return new Blackbox(board, null);
    }

    /** A game on an HP-29C, whose program it replaces, with the balls that the program hides from this seed. */
    public static Blackbox on(Calculator hp29c, Decimal seed) {
        Hp29cBlackbox box = new Hp29cBlackbox(hp29c);
        return new Blackbox(box.deal(seed), box);
    }

    /** A game on an HP-29C, with four balls of your own on the usual board. */
    public static Blackbox on(Calculator hp29c, Board board) {
        Hp29cBlackbox box = new Hp29cBlackbox(hp29c);
        box.store(board);
        return new Blackbox(board, box);
    }

    /** Plays every usual board with the solver, scored strictly, on all cores. */
    public static Totals solveAll(Progress progress) {
        return EveryBoard.play(Board.USUAL_SIZE, Board.USUAL_BALLS, progress);
    }

    /**
     * As {@link #solveAll(Progress)}, for another size of game.
     *
     * @throws InputException if it has more than 700,000 boards
     */
    public static Totals solveAll(int size, int balls, Progress progress) {
        return EveryBoard.play(size, balls, progress);
    }

    /**
     * Fires a ray. At a port that an earlier ray has marked, it costs nothing.
     *
     * @throws InputException if there is no such port, or the game is over
     */
    public Ray fire(Port port) {
        requireOpen();
        board.indexOf(port);
        for (Ray earlier : rays) {
            if (earlier.entry().equals(port) || earlier.exit().equals(Optional.of(port))) {
                return earlier.entry().equals(port) ? earlier : new Ray(port, Optional.of(earlier.entry()));
            }
        }
        Ray ray = calculator == null ? board.fire(port) : calculator.fire(port);
        rays.add(ray);
        return ray;
    }

    /** Puts a mark on a cell, or takes it off again, and tells whether the cell is now marked. */
    public boolean mark(Cell cell) {
        requireOpen();
        return marks.add(board.inside(cell)) || !marks.remove(cell);
    }

    /**
     * Ends the game. Unless it is strict, marks that no ray could tell from the balls are as good as the balls.
     *
     * @throws InputException unless there are as many marks as balls; the game then goes on
     */
    public Verdict done(boolean strict) {
        requireOpen();
        if (marks.size() != board.balls().size()) {
            throw new InputException("the box holds " + board.balls().size()
                    + (board.balls().size() == 1 ? " ball" : " balls") + ", and you have marked " + marks.size());
        }
        int missed = (int)
                marks.stream().filter(mark -> !board.balls().contains(mark)).count();
        boolean equivalent =
                !strict && missed > 0 && Board.of(board.size(), marks).answersLike(board);
        verdict = equivalent ? new Verdict(0, score(), true) : new Verdict(missed, score() + PENALTY * missed, false);
        return verdict;
    }

    /** What the solver would do now. Where there are too many boards, it works from a sample. */
    public Hint hint() {
        return new BlackboxAdviser(board.size(), board.balls().size(), rays).hint();
    }

    /** The running total. */
    public int score() {
        if (verdict != null) {
            return verdict.score();
        }
        return calculator != null
                ? calculator.score()
                : rays.stream().mapToInt(Ray::cost).sum();
    }

    /** The rays that have been paid for, in order. */
    public List<Ray> rays() {
        return List.copyOf(rays);
    }

    /** The marked cells, in reading order. */
    public List<Cell> marks() {
        return List.copyOf(marks);
    }

    /** How the game ended, once it has. */
    public Optional<Verdict> verdict() {
        return Optional.ofNullable(verdict);
    }

    /** The hidden board, for its size and for the end of a game. */
    public Board board() {
        return board;
    }

    private void requireOpen() {
        if (verdict != null) {
            throw new InputException("the game is over");
        }
    }
}
