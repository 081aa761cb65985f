package dev.tendigit.games;

/**
 * How a solver did over every possible game.
 *
 * @param total the sum of the guesses or of the scores
 * @param worst the most in any one game
 */
public record Totals(int games, long total, int worst) {
    /** No games yet. */
    public static final Totals NONE = new Totals(0, 0, 0);

    /** The average for a game. */
    public double mean() {
        return (double) total / games;
    }

    /** These games and those together. */
    public Totals plus(Totals more) {
        return new Totals(games + more.games, total + more.total, Math.max(worst, more.worst));
    }
}
