/** The HP-29C's keyboard, display and programming, as {@code docs/machines/hp29c-behaviour.md} specifies them. */
@NullMarked
package dev.tendigit.hp29c.internal;

import org.jspecify.annotations.NullMarked;
