/** Makes programs of a page's rows, decides their model, and accounts for every word that reads as a step. */
@NullMarked
package dev.tendigit.formats.internal.reading;

import org.jspecify.annotations.NullMarked;
