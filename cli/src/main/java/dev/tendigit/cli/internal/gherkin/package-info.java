/** Runs features through Cucumber's runtime. */
@NullMarked
package dev.tendigit.cli.internal.gherkin;

import org.jspecify.annotations.NullMarked;
