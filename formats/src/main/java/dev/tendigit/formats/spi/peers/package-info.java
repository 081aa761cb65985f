/** What the models share in reading other emulators' files. */
@NullMarked
package dev.tendigit.formats.spi.peers;

import org.jspecify.annotations.NullMarked;
