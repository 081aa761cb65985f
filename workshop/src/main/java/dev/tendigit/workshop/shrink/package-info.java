/** What {@code shrink} prints. The tool itself is {@link dev.tendigit.workshop.Shrinking}. */
@NullMarked
package dev.tendigit.workshop.shrink;

import org.jspecify.annotations.NullMarked;
