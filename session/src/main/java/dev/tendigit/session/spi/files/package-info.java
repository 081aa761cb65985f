/** The user's files and streams, as every front end reads and writes them. */
@NullMarked
package dev.tendigit.session.spi.files;

import org.jspecify.annotations.NullMarked;
