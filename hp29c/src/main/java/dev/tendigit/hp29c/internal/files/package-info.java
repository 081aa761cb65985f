/** Other emulators' images of the HP-29C's memory. */
@NullMarked
package dev.tendigit.hp29c.internal.files;

import org.jspecify.annotations.NullMarked;
