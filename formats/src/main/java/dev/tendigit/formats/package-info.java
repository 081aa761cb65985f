/** Reads and writes programs and whole machines, in the formats of the command line. */
@NullMarked
package dev.tendigit.formats;

import org.jspecify.annotations.NullMarked;
