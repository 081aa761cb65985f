/** What reasons about programs. {@link dev.tendigit.workshop.Review} checks one, and {@link dev.tendigit.workshop.Profile} times one. */
@NullMarked
package dev.tendigit.workshop;

import org.jspecify.annotations.NullMarked;
