/** A calculator's state, and what every model does with it. */
@NullMarked
package dev.tendigit.core.spi.machine;

import org.jspecify.annotations.NullMarked;
