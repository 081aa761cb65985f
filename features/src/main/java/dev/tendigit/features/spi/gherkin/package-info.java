/** Running features, listing their steps, and recording new ones. */
@NullMarked
package dev.tendigit.features.spi.gherkin;

import org.jspecify.annotations.NullMarked;
