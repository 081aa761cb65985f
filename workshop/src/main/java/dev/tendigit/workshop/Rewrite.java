package dev.tendigit.workshop;

/**
 * One change that shrinking made.
 *
 * @param rule the kind of change, such as {@code inverted test}
 * @param step where it starts, counted in the original program
 * @param line where the original's source has that step; 0 if it has no source
 * @param before the instructions that went; those that stood apart are parted by an ellipsis
 * @param after those that came in their place, if any did
 * @param saved how many steps that saved
 * @param reason why it is safe
 */
public record Rewrite(String rule, int step, int line, String before, String after, int saved, String reason) {}
