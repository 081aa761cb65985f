/** What stands behind the steps: the machine of a scenario, its files, and the writing of scenarios. */
@NullMarked
package dev.tendigit.features.internal.gherkin;

import org.jspecify.annotations.NullMarked;
