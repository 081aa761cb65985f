/** The standard streams, and files that are replaced whole or not at all. */
@NullMarked
package dev.tendigit.cli.internal.io;

import org.jspecify.annotations.NullMarked;
