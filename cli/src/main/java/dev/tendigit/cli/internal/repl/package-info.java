/** The calculator and debugger at a terminal. */
@NullMarked
package dev.tendigit.cli.internal.repl;

import org.jspecify.annotations.NullMarked;
