/** The workshop's results as front ends print them. It may change between releases. */
@NullMarked
package dev.tendigit.workshop.spi;

import org.jspecify.annotations.NullMarked;
