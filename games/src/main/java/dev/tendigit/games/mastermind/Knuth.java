package dev.tendigit.games.mastermind;

import java.util.Arrays;
import java.util.List;

/** Knuth's minimax: the guess whose worst answer leaves the fewest secrets. Ties go to a possible secret, then the lowest. */
final class Knuth {
    private Knuth() {}

    /** Chooses among {@code guesses}, which are in ascending order. */
    static Code choose(List<Code> guesses, List<Code> possible) {
        if (possible.size() <= 2) {
            return possible.get(0);
        }
        Code[] secrets = possible.toArray(Code[]::new);
        int[] counts = new int[Code.SCORES];
        Code best = guesses.get(0);
        int bestRank = Integer.MAX_VALUE;
        for (Code guess : guesses) {
            Arrays.fill(counts, 0);
            int worst = 0;
            for (int i = 0; i < secrets.length && 2 * worst < bestRank; i++) {
                worst = Math.max(worst, ++counts[secrets[i].score(guess)]);
            }
            int rank = 2 * worst + 1 - counts[0];
            if (rank < bestRank) {
                best = guess;
                bestRank = rank;
            }
        }
        return best;
    }
}
