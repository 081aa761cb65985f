/** Nine programs, timed through the public {@link dev.tendigit.core.Calculator} interface and on a plain baseline. */
@NullMarked
package dev.tendigit.benchmarks;

import org.jspecify.annotations.NullMarked;
