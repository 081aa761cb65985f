/** The seam between scenarios and a user's own steps in another language. */
@NullMarked
package dev.tendigit.features.spi.glue;

import org.jspecify.annotations.NullMarked;
