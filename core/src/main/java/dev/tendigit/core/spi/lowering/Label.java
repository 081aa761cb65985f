package dev.tendigit.core.spi.lowering;

/**
 * A label in a program.
 *
 * @param step its first step
 * @param address where a jump to it arrives
 */
public record Label(String name, int step, int address) {}
