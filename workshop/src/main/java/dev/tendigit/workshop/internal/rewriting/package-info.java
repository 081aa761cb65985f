/** A program while it is being rewritten, and the instructions that can be written into it. */
@NullMarked
package dev.tendigit.workshop.internal.rewriting;

import org.jspecify.annotations.NullMarked;
