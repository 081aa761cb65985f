/** The ten-digit number in one {@code long}, and the arithmetic that comes out the same on every model. */
@NullMarked
package dev.tendigit.core.spi.number;

import org.jspecify.annotations.NullMarked;
