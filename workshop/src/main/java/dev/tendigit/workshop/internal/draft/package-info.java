/** A program while it is being rewritten, and the instructions that can be written into it. */
@NullMarked
package dev.tendigit.workshop.internal.draft;

import org.jspecify.annotations.NullMarked;
