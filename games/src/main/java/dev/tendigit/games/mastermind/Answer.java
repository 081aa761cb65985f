package dev.tendigit.games.mastermind;

/**
 * What a guess is told.
 *
 * @param exact how many digits are right and in the right place
 * @param misplaced how many more are right but in the wrong place
 */
public record Answer(int exact, int misplaced) {
    /** As the calculators show it, such as {@code 2.1}. */
    @Override
    public String toString() {
        return exact + "." + misplaced;
    }
}
