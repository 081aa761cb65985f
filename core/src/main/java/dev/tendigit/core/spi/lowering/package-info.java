/** A program as operations in their places. A model settles its prefixes, skips, labels and calls here, and nowhere else. */
@NullMarked
package dev.tendigit.core.spi.lowering;

import org.jspecify.annotations.NullMarked;
