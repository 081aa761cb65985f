package dev.tendigit.core;

/**
 * What one step of program memory can hold.
 *
 * @param code the machine's internal code
 * @param keycodes what the machine shows for the step, such as {@code 15 13 00}
 * @param keys the keys that record it, by their own names, such as {@code g GTO 0}
 * @param mnemonic its name, such as {@code LBL 0}
 */
public record Instruction(int code, String keycodes, String keys, String mnemonic) {}
