/** What sets one model apart, as far as it can be told without running it. */
@NullMarked
package dev.tendigit.core.spi.model;

import org.jspecify.annotations.NullMarked;
