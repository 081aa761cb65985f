/** Proposes shorter programs. No rule is trusted: a proposal is taken only once it is proved. */
@NullMarked
package dev.tendigit.workshop.internal.shrink;

import org.jspecify.annotations.NullMarked;
