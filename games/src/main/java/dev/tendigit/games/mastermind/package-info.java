/** Mastermind: its rules, the calculator programs that play it, and its solvers. */
@NullMarked
package dev.tendigit.games.mastermind;

import org.jspecify.annotations.NullMarked;
