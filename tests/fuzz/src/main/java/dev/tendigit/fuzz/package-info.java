/** Jazzer's targets. */
@NullMarked
package dev.tendigit.fuzz;

import org.jspecify.annotations.NullMarked;
