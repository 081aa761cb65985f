/** Finds the rows of listings among a page's words, for whichever model, and the layout that they repeat. */
@NullMarked
package dev.tendigit.formats.internal.rows;

import org.jspecify.annotations.NullMarked;
