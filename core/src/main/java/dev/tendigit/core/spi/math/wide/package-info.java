/** The mathematics of the HP-29C and HP-67, which work to thirteen digits and round once. The names of the steps are those of the specification. */
@NullMarked
package dev.tendigit.core.spi.math.wide;

import org.jspecify.annotations.NullMarked;
