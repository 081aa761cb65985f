/** Proposes shorter programs. No rule is trusted: a proposal is taken only once it is proved. */
@NullMarked
package dev.tendigit.workshop.shrink.internal;

import org.jspecify.annotations.NullMarked;
