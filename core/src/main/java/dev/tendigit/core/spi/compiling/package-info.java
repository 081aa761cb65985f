/** Where a compiler plugs in, and when a program has run long enough to be given to it. */
@NullMarked
package dev.tendigit.core.spi.compiling;

import org.jspecify.annotations.NullMarked;
