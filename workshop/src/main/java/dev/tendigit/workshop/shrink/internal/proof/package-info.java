/** Proves that two programs of one model do the same for every input, by running both on symbols. */
@NullMarked
package dev.tendigit.workshop.shrink.internal.proof;

import org.jspecify.annotations.NullMarked;
