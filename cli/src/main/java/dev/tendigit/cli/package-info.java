/** The {@code tendigit} command. Its interface is the command line, not these classes. */
@NullMarked
package dev.tendigit.cli;

import org.jspecify.annotations.NullMarked;
