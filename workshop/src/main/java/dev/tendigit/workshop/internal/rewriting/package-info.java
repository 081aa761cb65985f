/** What shrinking and translating share: a decoded program, a model's instructions, and the parts of a random trial. */
@NullMarked
package dev.tendigit.workshop.internal.rewriting;

import org.jspecify.annotations.NullMarked;
