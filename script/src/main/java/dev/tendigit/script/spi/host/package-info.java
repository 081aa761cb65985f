/** What a front end gives a script, and what it gets back. */
@NullMarked
package dev.tendigit.script.spi.host;

import org.jspecify.annotations.NullMarked;
