/** A machine as JSON: the readout that recordings and {@code run --json} share, and the state file. */
@NullMarked
package dev.tendigit.formats.spi.json;

import org.jspecify.annotations.NullMarked;
