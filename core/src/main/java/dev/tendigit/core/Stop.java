package dev.tendigit.core;

/** Why a program was stopped from outside, rather than by one of its own steps. */
public enum Stop {
    /** It reached the bound on steps. */
    STEPS,
    /** It reached the bound on pauses. */
    PAUSES,
    /** It reached a breakpoint. */
    BREAKPOINT,
    /** It changed a watched register. */
    WATCH,
    /** {@link Calculator#cancel} was called, or the thread was interrupted. */
    CANCELLED
}
