/** The fast way through a program. It takes only the steps whose outcome is ordinary, and leaves every other to the machine. */
@NullMarked
package dev.tendigit.core.internal.fast;

import org.jspecify.annotations.NullMarked;
