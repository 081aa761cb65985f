/** How the HP-29C arrives at its digits. Names and steps follow {@code docs/machines/hp29c-arithmetic.md}; every truncation matters. */
@NullMarked
package dev.tendigit.hp29c.internal.arithmetic;

import org.jspecify.annotations.NullMarked;
