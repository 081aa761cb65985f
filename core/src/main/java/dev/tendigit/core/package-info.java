/** The public face of every calculator. Start at {@link dev.tendigit.core.Calculator}. */
@NullMarked
package dev.tendigit.core;

import org.jspecify.annotations.NullMarked;
