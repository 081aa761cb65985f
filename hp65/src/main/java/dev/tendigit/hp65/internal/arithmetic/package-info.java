/** How the HP-65 arrives at its digits. Names and steps follow {@code docs/machines/hp65-arithmetic.md}; the slightly wrong constants are the machine's. */
@NullMarked
package dev.tendigit.hp65.internal.arithmetic;

import org.jspecify.annotations.NullMarked;
