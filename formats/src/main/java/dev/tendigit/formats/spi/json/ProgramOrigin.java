package dev.tendigit.formats.spi.json;

/**
 * What a state file says of where its program came from.
 *
 * @param file what it was loaded from, as named from the state's folder, or the empty string if it was keyed
 * @param edited whether it was keyed or edited since, so that the state is its only copy
 */
public record ProgramOrigin(String file, boolean edited) {}
