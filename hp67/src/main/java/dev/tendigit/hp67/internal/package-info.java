/** The HP-67, as docs/machines/hp67.md specifies it. */
@NullMarked
package dev.tendigit.hp67.internal;

import org.jspecify.annotations.NullMarked;
