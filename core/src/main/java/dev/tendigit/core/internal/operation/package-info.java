/** The stack and registers, and the operations on them that every model has. */
@NullMarked
package dev.tendigit.core.internal.operation;

import org.jspecify.annotations.NullMarked;
