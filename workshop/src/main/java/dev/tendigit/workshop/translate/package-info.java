/** What {@code translate} prints. The tool itself is {@link dev.tendigit.workshop.Translation}. */
@NullMarked
package dev.tendigit.workshop.translate;

import org.jspecify.annotations.NullMarked;
