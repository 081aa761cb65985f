/** The pieces from which every model puts its display together. */
@NullMarked
package dev.tendigit.core.spi.display;

import org.jspecify.annotations.NullMarked;
