/** Tendigit's own listing, both ways, by a strict grammar. */
@NullMarked
package dev.tendigit.formats.internal.listing;

import org.jspecify.annotations.NullMarked;
