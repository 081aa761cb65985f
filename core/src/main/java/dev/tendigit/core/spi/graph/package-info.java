/** Every way through a program, and what is still needed at each instruction. */
@NullMarked
package dev.tendigit.core.spi.graph;

import org.jspecify.annotations.NullMarked;
