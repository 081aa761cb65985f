package dev.tendigit.workshop;

/**
 * Something about a program that its owner should know.
 *
 * @param step the step that it is about, from 1, or 0 if it is about a name
 * @param line where the program's file has that step or name, or 0
 * @param mistake false for a note on what real programs also do on purpose
 */
public record Finding(int step, int line, boolean mistake, String message) {}
