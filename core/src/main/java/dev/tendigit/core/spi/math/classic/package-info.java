/** The mathematics of the HP-65 and HP-25, which round to ten digits after each step. The names of the steps are those of the specification. */
@NullMarked
package dev.tendigit.core.spi.math.classic;

import org.jspecify.annotations.NullMarked;
