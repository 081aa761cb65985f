/** Replays what the original firmware, and Emacs's Blackbox, were recorded to answer. */
@NullMarked
package dev.tendigit.features.spi.recordings;

import org.jspecify.annotations.NullMarked;
