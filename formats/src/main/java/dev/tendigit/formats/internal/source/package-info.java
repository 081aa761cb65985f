/** The source that programs are written in by hand, with names for labels and registers. */
@NullMarked
package dev.tendigit.formats.internal.source;

import org.jspecify.annotations.NullMarked;
