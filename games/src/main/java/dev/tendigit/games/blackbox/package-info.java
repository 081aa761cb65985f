/** Blackbox: its rules, the HP-29C program that plays it, and its solver. */
@NullMarked
package dev.tendigit.games.blackbox;

import org.jspecify.annotations.NullMarked;
