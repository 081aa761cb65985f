package dev.tendigit.workshop.check.internal;

/** A finding as the checks make it. The public type lies in a package that depends on this one. */
public record Remark(int step, int line, boolean mistake, String message) {}
