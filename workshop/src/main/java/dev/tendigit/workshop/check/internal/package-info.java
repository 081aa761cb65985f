/** The checks behind a review. */
@NullMarked
package dev.tendigit.workshop.check.internal;

import org.jspecify.annotations.NullMarked;
