/** What the front ends share of the games. */
@NullMarked
package dev.tendigit.games.spi;

import org.jspecify.annotations.NullMarked;
