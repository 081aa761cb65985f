/** Running JavaScript, for a front end. */
@NullMarked
package dev.tendigit.script.spi;

import org.jspecify.annotations.NullMarked;
