/** The HP-25, as {@code docs/machines/hp25.md} specifies it. */
@NullMarked
package dev.tendigit.hp25.internal;

import org.jspecify.annotations.NullMarked;
