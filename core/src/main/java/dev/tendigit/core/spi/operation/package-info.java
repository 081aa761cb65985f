/** The stack and registers, and the operations on them that every model has. */
@NullMarked
package dev.tendigit.core.spi.operation;

import org.jspecify.annotations.NullMarked;
