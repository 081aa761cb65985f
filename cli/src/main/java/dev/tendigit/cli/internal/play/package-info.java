/** The games at a terminal and on a pipe. */
@NullMarked
package dev.tendigit.cli.internal.play;

import org.jspecify.annotations.NullMarked;
