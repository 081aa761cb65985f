/** The one loader through which programs come in and go out. */
@NullMarked
package dev.tendigit.formats.spi.loader;

import org.jspecify.annotations.NullMarked;
