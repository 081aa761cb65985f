/** Which steps of a program have run, and which ways its tests have gone. */
@NullMarked
package dev.tendigit.workshop.coverage;

import org.jspecify.annotations.NullMarked;
