/** The formats that serve every model. */
@NullMarked
package dev.tendigit.formats.internal.format;

import org.jspecify.annotations.NullMarked;
