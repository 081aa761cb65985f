/** The little of CSV and Markdown that tables of steps need. */
@NullMarked
package dev.tendigit.formats.spi.text;

import org.jspecify.annotations.NullMarked;
