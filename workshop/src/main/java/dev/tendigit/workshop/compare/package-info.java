/** Whether two programs do the same, and where their steps differ. */
@NullMarked
package dev.tendigit.workshop.compare;

import org.jspecify.annotations.NullMarked;
