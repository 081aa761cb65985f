/** The class-data archives that make commands start sooner. The launcher names one, and Java judges whether it fits. */
@NullMarked
package dev.tendigit.cli.internal.start;

import org.jspecify.annotations.NullMarked;
