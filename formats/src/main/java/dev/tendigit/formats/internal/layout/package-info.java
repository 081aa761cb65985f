/** Reads listings as people publish them. */
@NullMarked
package dev.tendigit.formats.internal.layout;

import org.jspecify.annotations.NullMarked;
