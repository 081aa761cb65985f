/** A program with its comments, and the one loader through which programs come in and go out. */
@NullMarked
package dev.tendigit.core.internal.listing;

import org.jspecify.annotations.NullMarked;
