/** A program's flow chart. */
@NullMarked
package dev.tendigit.workshop.chart;

import org.jspecify.annotations.NullMarked;
