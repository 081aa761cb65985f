/** What an instruction means, stated once and as data: a small closed set of operations on the stack and registers. */
@NullMarked
package dev.tendigit.core.spi.operation;

import org.jspecify.annotations.NullMarked;
