package dev.tendigit.core;

/** A whole machine at one moment, down to a half-typed number. Immutable, and equal for equal machines. */
public interface Snapshot {
    /** The model that it was taken from. */
    Model model();
}
