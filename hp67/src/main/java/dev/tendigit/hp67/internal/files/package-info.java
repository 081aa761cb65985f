/** The HP-67's cards and memory, as other emulators store them. */
@NullMarked
package dev.tendigit.hp67.internal.files;

import org.jspecify.annotations.NullMarked;
