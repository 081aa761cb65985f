package dev.tendigit.workshop.shrink.internal;

/** A rewrite that was proved and made, at this step of the original program. */
public record Saving(String rule, int step, String before, String after, int steps, String reason) {}
