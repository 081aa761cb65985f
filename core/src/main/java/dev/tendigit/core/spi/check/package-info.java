/** Finds the mistakes in a program without running it. */
@NullMarked
package dev.tendigit.core.spi.check;

import org.jspecify.annotations.NullMarked;
