/** What a model's owners know about writing its programs, for whatever rewrites them. */
@NullMarked
package dev.tendigit.core.spi.rewriting;

import org.jspecify.annotations.NullMarked;
