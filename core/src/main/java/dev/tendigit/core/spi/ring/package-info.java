/** Flow of control and editing on the HP-29C and HP-67, whose program memory is a ring of one-byte steps. */
@NullMarked
package dev.tendigit.core.spi.ring;

import org.jspecify.annotations.NullMarked;
