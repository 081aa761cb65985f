package dev.tendigit.games;

/** Hears how far a long solve has come. It may be called from several threads, and may throw to abandon the solve. */
public interface Progress {
    /** For callers who do not care. */
    Progress NONE = share -> {};

    /** The share of the work that is done, from 0 to 1. */
    void reached(double share);
}
