/** Keys, the prefixes that gather them, and the commands that they finish as. */
@NullMarked
package dev.tendigit.core.spi.keyboard;

import org.jspecify.annotations.NullMarked;
