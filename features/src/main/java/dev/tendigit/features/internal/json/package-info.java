/** A machine as JSON: the readout that recordings and {@code run --json} share, and the state file. */
@NullMarked
package dev.tendigit.features.internal.json;

import org.jspecify.annotations.NullMarked;
