/** The HP-65's keyboard, display and programming, as {@code docs/machines/hp65-behaviour.md} specifies them. */
@NullMarked
package dev.tendigit.hp65.internal;

import org.jspecify.annotations.NullMarked;
