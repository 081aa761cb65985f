/** A sweep's results as a picture. */
@NullMarked
package dev.tendigit.workshop.plot;

import org.jspecify.annotations.NullMarked;
