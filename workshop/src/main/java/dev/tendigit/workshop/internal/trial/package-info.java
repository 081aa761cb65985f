/** Runs a rewritten program against its original on random cases, with none of the reasoning that made it. */
@NullMarked
package dev.tendigit.workshop.internal.trial;

import org.jspecify.annotations.NullMarked;
