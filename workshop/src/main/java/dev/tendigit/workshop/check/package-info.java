/** Finds mistakes in a program without running it. */
@NullMarked
package dev.tendigit.workshop.check;

import org.jspecify.annotations.NullMarked;
