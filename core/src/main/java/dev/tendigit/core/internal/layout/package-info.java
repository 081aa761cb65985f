/** Reads listings as people publish them. A {@link dev.tendigit.core.internal.layout.Layout} is one way to read a page; each is tried with each model, and the reading that explains the most is kept, along with its complaints. */
@NullMarked
package dev.tendigit.core.internal.layout;

import org.jspecify.annotations.NullMarked;
