/** Pressing lines of keys for {@code run} and {@code repl}, with the tools that watch a run. */
@NullMarked
package dev.tendigit.cli.internal.run;

import org.jspecify.annotations.NullMarked;
