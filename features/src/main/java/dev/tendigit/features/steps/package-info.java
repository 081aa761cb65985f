/** The Gherkin vocabulary. Name this package as the glue to use it from a Cucumber project of your own; the steps' words are its interface, not these classes. */
@NullMarked
package dev.tendigit.features.steps;

import org.jspecify.annotations.NullMarked;
