/** Many cases at once: the same keys with other values, on all cores. */
@NullMarked
package dev.tendigit.workshop.sweep;

import org.jspecify.annotations.NullMarked;
