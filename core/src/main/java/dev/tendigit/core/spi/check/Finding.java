package dev.tendigit.core.spi.check;

/**
 * Something about a program that its owner should know.
 *
 * @param mistake false for a note on what real programs also do on purpose
 */
public record Finding(int step, int line, boolean mistake, String message) {}
