package dev.tendigit.games;

/** How many secrets or boards still fit every answer, and how surely that is known. */
public record Remaining(double count, Basis basis) {
    /** Where the count comes from. */
    public enum Basis {
        /** Every possibility was looked at. */
        EXACT,
        /** There were too many, so the count is estimated from a random sample. */
        ESTIMATED,
        /** There were too many, and a search found this many. */
        AT_LEAST
    }

    /** Whether the hint rests on a sample rather than on every possibility. */
    public boolean sampled() {
        return basis != Basis.EXACT;
    }
}
