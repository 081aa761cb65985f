/** Parts that both games use, and the registration of their calculator programs. */
@NullMarked
package dev.tendigit.games.internal;

import org.jspecify.annotations.NullMarked;
