/** What the two games share. Their rules and solvers are in the packages below this one. */
@NullMarked
package dev.tendigit.games;

import org.jspecify.annotations.NullMarked;
