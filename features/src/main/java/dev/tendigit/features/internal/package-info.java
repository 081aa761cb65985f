/** Parts that the steps, the replay and the command line all use. */
@NullMarked
package dev.tendigit.features.internal;

import org.jspecify.annotations.NullMarked;
