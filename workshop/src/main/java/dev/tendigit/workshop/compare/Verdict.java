package dev.tendigit.workshop.compare;

import java.util.Optional;

/**
 * What a {@link Comparison} found.
 *
 * @param differences how many cases differ
 * @param stopped in how many a program reached a bound. Such a case differs if the other program did not
 * @param first the first case that differs
 */
public record Verdict(long cases, long differences, long stopped, Optional<Difference> first, Mean a, Mean b) {
    /**
     * What a case took on average.
     *
     * @param seconds on the real machine
     */
    public record Mean(double steps, double seconds) {}
}
