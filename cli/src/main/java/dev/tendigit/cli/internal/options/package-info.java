/** Declares options to Picocli in code, since reading annotations would slow every start by half. */
@NullMarked
package dev.tendigit.cli.internal.options;

import org.jspecify.annotations.NullMarked;
