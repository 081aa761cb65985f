/** What a format is made from: the file, the user's choices, and a model's habits in print. */
@NullMarked
package dev.tendigit.formats.spi.file;

import org.jspecify.annotations.NullMarked;
