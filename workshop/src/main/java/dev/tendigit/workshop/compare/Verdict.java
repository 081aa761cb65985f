package dev.tendigit.workshop.compare;

import java.util.Optional;

/**
 * What a {@link Comparison} found.
 *
 * @param differences how many cases differ
 * @param stopped in how many a program reached a bound. Such a case differs if the other program did not
 * @param errors in how many both programs gave an error
 * @param first the first case that differs
 */
public record Verdict(
        long cases, long differences, long stopped, long errors, Optional<Difference> first, Mean a, Mean b) {
    /** Whether results were compared, and every case came to an end with no difference. */
    public boolean agrees() {
        return differences == 0 && stopped == 0 && inconclusive().isEmpty();
    }

    /** Why finding no difference says nothing of the programs, if that is so. */
    public Optional<String> inconclusive() {
        if (differences > 0) {
            return Optional.empty();
        }
        if (errors == cases) {
            return Optional.of(
                    "no result was compared: every case gives an error in both programs; check the keys and the label");
        }
        return a.steps() == 0 && b.steps() == 0
                ? Optional.of("no result was compared: the keys run neither program")
                : Optional.empty();
    }

    /**
     * What a case took on average.
     *
     * @param seconds on the real machine
     */
    public record Mean(double steps, double seconds) {}
}
