/** A calculator with its files. The command line, scripts and scenarios are views of a {@link dev.tendigit.session.spi.Session}. */
@NullMarked
package dev.tendigit.session.spi;

import org.jspecify.annotations.NullMarked;
