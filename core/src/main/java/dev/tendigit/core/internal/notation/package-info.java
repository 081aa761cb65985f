/** The keystroke notation, and the spellings that it shares with listings. */
@NullMarked
package dev.tendigit.core.internal.notation;

import org.jspecify.annotations.NullMarked;
