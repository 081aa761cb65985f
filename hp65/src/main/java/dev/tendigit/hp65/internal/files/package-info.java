/** The HP-65's raw cards, and other emulators' forms of them. */
@NullMarked
package dev.tendigit.hp65.internal.files;

import org.jspecify.annotations.NullMarked;
