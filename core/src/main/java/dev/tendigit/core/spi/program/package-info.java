/** A program with its comments, and the seam through which programs come from files. */
@NullMarked
package dev.tendigit.core.spi.program;

import org.jspecify.annotations.NullMarked;
