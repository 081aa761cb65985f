/** What turns a machine into a {@link dev.tendigit.core.Calculator}: pressing keys, running programs within bounds, events, and the debugger. */
@NullMarked
package dev.tendigit.core.spi.driver;

import org.jspecify.annotations.NullMarked;
