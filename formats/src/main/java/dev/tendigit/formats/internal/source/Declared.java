package dev.tendigit.formats.internal.source;

/**
 * A name in a {@code registers:} or {@code labels:} line.
 *
 * @param place the register or label that it is given, or the empty string
 */
record Declared(int line, String name, String place) {}
