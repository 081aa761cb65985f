/** The keystroke notation, and the spellings that it shares with listings. */
@NullMarked
package dev.tendigit.core.spi.notation;

import org.jspecify.annotations.NullMarked;
